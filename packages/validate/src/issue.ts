/** The API server's name for a kind of issue. */
export type Reason =
  | "FieldValueRequired"
  | "FieldValueInvalid"
  | "FieldValueTypeInvalid"
  | "FieldValueNotSupported"
  | "FieldValueDuplicate"
  | "FieldValueForbidden"
  | "FieldValueTooLong"
  | "FieldValueTooMany"
  | "UnknownField"
  | "BadRequest";

/** A field's name, a map's key or a list's index. */
export type Key = string | number;

/** One thing that is wrong with an object. */
export interface Issue<R extends string = Reason> {
  /** The field as the API server writes it, such as `spec.ports[0].name`; empty for the whole object. */
  readonly path: string;
  readonly reason: R;
  readonly message: string;
  /** The way from the root to the value, for programs. It may go deeper than `path`, where the server is vague. */
  readonly keys: readonly Key[];
}

/** Writes keys as the API server does. */
export function pathOf(keys: readonly Key[]): string {
  let path = "";
  for (const key of keys) path += typeof key === "number" ? `[${key}]` : path ? `.${key}` : key;
  return path;
}

/** An issue at these keys, which are copied. */
export function issueAt(keys: readonly Key[], reason: Reason, message: string, path: string = pathOf(keys)): Issue {
  return { path, reason, message, keys: [...keys] };
}
