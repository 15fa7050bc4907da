/** What installing a CRD over an older one can do, the gravest first, each with its label. */
export const effectLabels = {
  "data-lost": "loses data",
  "upgrade-refused": "upgrade refused",
  "manifest-refused": "refuses manifests",
  "reads-differently": "changes objects",
} as const;

/** One of the things that an upgrade can do. */
export type Effect = keyof typeof effectLabels;

/** One way in which installing a new CRD is unsafe. */
export interface Risk {
  readonly effect: Effect;
  readonly group: string;
  /** Absent when it concerns the CRD as a whole, or a version that is not served. */
  readonly version?: string;
  readonly kind: string;
  /** The field's path as `Field` takes it; empty for the kind itself. */
  readonly path: string;
  /** How many paths of this kind have the same risk. `path` is the shortest of them. */
  readonly count: number;
  /** One line of Markdown, in which all of upstream's text is quoted. */
  readonly message: string;
}

/** What a rule found: an effect, and the words that follow the field's name. */
export type Hazard = readonly [effect: Effect, what: string];

/** Sorts risks, the gravest first. The sort is stable. */
export function byGravity<T extends Pick<Risk, "effect">>(risks: readonly T[]): T[] {
  return Object.keys(effectLabels).flatMap((name) => risks.filter(({ effect }) => effect === name));
}
