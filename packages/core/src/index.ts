export type { Field, FieldPath } from "./field.js";
export {
  type Body,
  type Input,
  type ListOf,
  type Live,
  manifest,
  type ObjectOf,
} from "./object.js";
export type * from "./types.js";
