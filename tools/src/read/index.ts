// Read: bytes to CRDs. Pure.
export { identify, toCrd } from "./crd.js";
export { limits } from "./limits.js";
export { contentAt, type Entry, entriesOf, listen, type Outline, outlineOf } from "./outline.js";
export { parseDocument, placeOf } from "./parse.js";
export { syntaxRemedy } from "./remedy.js";
export { crdsIn, type FoundCrd, findCrds, type ShippedCrd } from "./shipped.js";
export {
  type Bytes,
  cutDocuments,
  type DocumentBytes,
  type DocumentText,
  notUtf8,
  splitDocuments,
  textOf,
} from "./split.js";
