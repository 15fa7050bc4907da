// Finds the CRDs in a file, and makes a structural `apiextensions.k8s.io/v1` CRD of each.
export { isTemplated } from "./actions.js";
export { isFromOpenApi } from "./built-in.js";
export { toComparableCrd } from "./comparable.js";
export { isComposite } from "./composite.js";
export { isSameCrd, withoutCopies } from "./copies.js";
export { identify, toCrd } from "./crd.js";
export { findCrds, readerOf, untemplated } from "./find.js";
export { builtInKindsIn } from "./openapi.js";
export { crdsIn, type FoundCrd, type ShippedCrd } from "./shipped.js";
export { isFromTemplate, submittedCrd } from "./submitted.js";
