/**
 * The type at a dotted path. A path goes straight through arrays and maps, and a last `*` names their members.
 *
 * @example
 * type Helm = Field<Application, "spec.source.helm">;
 * type Chart = Field<Application, "spec.sources.chart">;
 * type Source = Field<Application, "spec.sources.*">;
 */
export type Field<T, Path extends FieldPath<T>> = At<T, Path>;

/** Every path that {@link Field} accepts for `T`. */
export type FieldPath<T> = T extends object
  ? [Member<T>] extends [never]
    ? { [K in Declared<T>]: K | `${K}.${FieldPath<T[K]>}` }[Declared<T>]
    : "*" | FieldPath<Member<T>>
  : never;

/** The names of an object's fields, less its index signature. */
type Declared<T> = keyof { [K in keyof T as string extends K ? never : K]: unknown } &
  keyof T &
  string;

/** What an array or a map holds; `never` for an object with fields. */
type Member<T> = T extends readonly (infer Item)[]
  ? Item
  : [Declared<T>] extends [never]
    ? T[keyof T]
    : never;

// Field names may hold dots, so each name is tried as a prefix, where splitting at the first dot would go wrong.
type At<T, Path> = T extends object
  ? [Member<T>] extends [never]
    ? {
        [K in Declared<T>]: Path extends K
          ? Exclude<T[K], undefined>
          : Path extends `${K}.${infer Rest}`
            ? At<T[K], Rest>
            : never;
      }[Declared<T>]
    : Path extends "*"
      ? Member<T>
      : At<Member<T>, Path>
  : never;
