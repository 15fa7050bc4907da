// The model: what a CRD means, decided once for every later stage. Pure.
export { findNameConflicts } from "./conflicts.js";
export {
  type ExportNames,
  identifierOf,
  type NamedResource,
  nameExports,
  slugOf,
  statusSchemaOf,
} from "./exports.js";
export { byPriority } from "./priority.js";
export { type Conversion, isPreferred, type Resource, resourcesOf } from "./resource.js";
export {
  enumOf,
  fieldOf,
  isRequired,
  proseKeywords,
  typesKeyword,
  typesOf,
  withoutProse,
} from "./schema.js";
