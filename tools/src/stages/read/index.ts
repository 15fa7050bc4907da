// Read: bytes to CRDs. Pure.

export {
  type Bytes,
  cutDocuments,
  type DocumentBytes,
  type DocumentText,
  notUtf8,
  splitDocuments,
  textOf,
} from "../yaml/cut.js";
export { limits } from "../yaml/limits.js";
export {
  contentAt,
  type Entry,
  entriesOf,
  listen,
  type Outline,
  outlineOf,
} from "../yaml/outline.js";
export { parseDocument, placeOf } from "../yaml/parse.js";
export { syntaxRemedy } from "../yaml/remedy.js";
export { identify, toCrd } from "./crd.js";
export { crdsIn, type FoundCrd, findCrds, type ShippedCrd } from "./shipped.js";
