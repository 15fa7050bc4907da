// YAML and JSON as kubectl reads them, with positions.
export type { Bytes } from "./cut.js";
export { type DocumentText, splitDocuments } from "./documents.js";
export { findDuplicateKeys } from "./duplicates.js";
export { parseWithInt64 } from "./integers.js";
export { limits } from "./limits.js";
export { parseDocument, placeOf, TemplateProblem } from "./parse.js";
export { type Locate, locatorOf } from "./positions.js";
export { syntaxRemedy } from "./remedy.js";
export { decodeStrictly, notUtf8 } from "./stray-bytes.js";
