/** What bounds the work on one object. */
export const limits = {
  /** Levels of objects and lists. It also ends a cycle. */
  depth: 500,
  /** Values in one object, which is more than fit in a request to the API server. */
  values: 2_000_000,
  /** The API server's limit on the cost of one CEL expression. */
  ruleCost: 1_000_000,
  /** The API server's limit on the cost of all the rules of one object. */
  objectCost: 10_000_000,
} as const;
