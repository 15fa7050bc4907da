export type { Issue, Key, Reason } from "./issue.js";
export { checkShape, type ShapeResult } from "./shape.js";
