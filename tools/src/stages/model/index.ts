// The model decides what a CRD means, once, for every later stage.

export {
  builtInFolderOf,
  builtInModulesOf,
  builtInNameOf,
  definitionOf,
  isBuiltInCrd,
  metaFolder,
} from "./built-in.js";
export { findNameConflicts } from "./conflicts.js";
export {
  isEmbeddedResource,
  itemsOf,
  keepsUnknownFields,
  opennessOf,
  resourceFields,
  valuesOf,
  withResourceFields,
} from "./containers.js";
export {
  type ExportNames,
  identifierOf,
  type NamedResource,
  nameExports,
  slugOf,
  statusSchemaOf,
} from "./exports.js";
export { nameRules, withDefaultNames } from "./names.js";
export { byPriority } from "./priority.js";
export { type Conversion, isPreferred, type Resource, resourcesOf } from "./resource.js";
export {
  fieldOf,
  isRequired,
  proseKeywords,
  typesKeyword,
  typesOf,
  withoutProse,
} from "./schema.js";
export { allowsNull, enumOf, ownEnumOf } from "./values.js";
