export type { Issue, Key, Reason, Unchecked } from "./issue.js";
export { checkShape, type ShapeResult } from "./shape.js";
export { standardSchema } from "./standard.js";
export { type ValidateOptions, type Verdict, validate } from "./validate.js";
export type { FieldValidation } from "./write.js";
