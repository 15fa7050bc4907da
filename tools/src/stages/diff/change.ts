/** The sizes of a change, from the least to the greatest. */
export const bumps = ["none", "patch", "minor", "major"] as const;

/** How far a change moves a package's version. */
export type Bump = (typeof bumps)[number];

/** One difference between two states of a kind. */
export interface Change {
  readonly bump: Exclude<Bump, "none">;
  readonly group: string;
  /** Absent when the change is to the CRD as a whole, or to what the group package exports. */
  readonly version?: string;
  readonly kind: string;
  /** The field's path as `Field` takes it, such as `spec.rules.host`; empty for the kind itself. */
  readonly path: string;
  /** At how many paths of this kind the same shape changed in this way. `path` is the shortest of them. */
  readonly count: number;
  /** One line of Markdown, in which all of upstream's text is quoted. */
  readonly message: string;
}

/** The changes between two states, the gravest first, and the bump that they add up to. */
export interface Diff {
  readonly bump: Bump;
  readonly changes: readonly Change[];
}

/** What a rule found: a bump, and the predicate of a sentence whose subject is the field or kind. */
export type Finding = readonly [bump: Change["bump"], what: string];

/** The greatest of some bumps. */
export function highest(all: Iterable<Bump>): Bump {
  const found = new Set(all);
  return bumps.findLast((bump) => found.has(bump)) ?? "none";
}

/** Sums changes up. Those of one bump keep their order. */
export function toDiff(changes: readonly Change[]): Diff {
  return {
    bump: highest(changes.map(({ bump }) => bump)),
    changes: changes.toSorted((a, b) => bumps.indexOf(b.bump) - bumps.indexOf(a.bump)),
  };
}

/** Whether two parts of CRDs are equal. The read stage has put their keys in order. */
export function same(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}
