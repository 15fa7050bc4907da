/**
 * The type at a dotted path. A path goes straight through arrays and maps. A final `*` selects an
 * array's items or a map's values.
 *
 * @example
 * type Helm = Field<Application, "spec.source.helm">;
 * type Chart = Field<Application, "spec.sources.chart">;
 * type Source = Field<Application, "spec.sources.*">;
 */
export type Field<T, Path extends FieldPath<T>> = At<T, Path>;

/** Every path that {@link Field} accepts for `T`. */
// The intersection keeps this name on the union, so that an error shows it and not every path.
export type FieldPath<T> = Paths<T> & string;

type Paths<T> = T extends object
  ? [ElementOf<T>] extends [never]
    ? { [K in Declared<T>]: K | `${K}.${Paths<T[K]>}` }[Declared<T>]
    : "*" | Paths<ElementOf<T>>
  : never;

/** The names of an object's declared fields, without its index signature. */
type Declared<T> = keyof { [K in keyof T as string extends K ? never : K]: unknown } &
  keyof T &
  string;

/** What an array or a map holds; `never` for an object with fields. */
type ElementOf<T> = T extends readonly (infer Item)[]
  ? Item
  : [Declared<T>] extends [never]
    ? T[keyof T]
    : never;

// A field's name can contain dots, so each name is tried as a prefix of the path. Splitting the
// path at its first dot would miss such a field.
type At<T, Path> = T extends object
  ? [ElementOf<T>] extends [never]
    ? {
        [K in Declared<T>]: Path extends K
          ? Exclude<T[K], undefined>
          : Path extends `${K}.${infer Rest}`
            ? At<T[K], Rest>
            : never;
      }[Declared<T>]
    : Path extends "*"
      ? ElementOf<T>
      : At<ElementOf<T>, Path>
  : never;
