/** The limits on the work that one object can cause. */
export const limits = {
  /** The maximum nesting of objects and lists. This also stops at a cycle. */
  depth: 500,
  /** The maximum number of values, which is more than fit in a request to the API server. */
  values: 2_000_000,
  /** The API server's limit on the cost of one CEL expression. */
  ruleCost: 1_000_000,
  /** The API server's limit on the cost of all the rules of one object. */
  objectCost: 10_000_000,
} as const;
