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
export function issueAt(
  keys: readonly Key[],
  reason: Reason,
  message: string,
  path: string = pathOf(keys),
): Issue {
  return { path, reason, message, keys: [...keys] };
}

/** A rule or pattern that could not be evaluated, and so neither passed nor failed. */
export type Unchecked = Issue<"UnsupportedRule" | "UnsupportedPattern">;

/** Where a walk through an object stands, and what it has found. */
export interface Walk {
  /** Pushed to and popped as the walk moves. */
  readonly keys: Key[];
  readonly issues: Issue[];
  readonly unchecked: Unchecked[];
  /** On an update, whether the value here is as it was. The server then forgives most of its issues. */
  readonly isUnchanged: ((keys: readonly Key[]) => boolean) | undefined;
}

/** Adds an issue with the value at which a walk stands. */
export function report(walk: Walk, reason: Reason, message: string): void {
  walk.issues.push(issueAt(walk.keys, reason, message));
}
