// What a kind's page hands to its script. The browser's code imports these types.

/** Lists of fields, the root's last. Equal lists are stored once, to keep large kinds small. */
export type FieldTree = readonly (readonly Field[])[];

/** One row of the tree. Arrays and maps are passed through, as in the paths that `Field` takes. */
export interface Field extends Prose {
  readonly name: string;
  /** Such as `string`, `object[]` or `map<integer>`. */
  readonly type: string;
  readonly required?: true;
  /** The default, the bounds and the like. */
  readonly facts?: readonly Fact[];
  readonly rules?: readonly { readonly rule: string; readonly message?: string }[];
  /** The index in the tree of the list of its own fields. */
  readonly fields?: number;
}

/** Upstream's description, as text. */
export interface Prose {
  readonly description?: string;
  /** The later paragraphs of a long one. */
  readonly more?: string;
}

/** A label, with the values that it has. */
export type Fact = readonly [label: string, ...values: string[]];
