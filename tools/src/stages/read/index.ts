// Finds the CRDs in a file, and makes a structural `apiextensions.k8s.io/v1` CRD of each.
export { isSameCrd, withoutCopies } from "./copies.js";
export { identify, toCrd } from "./crd.js";
export { crdsIn, crdsInDocument, type FoundCrd, findCrds, type ShippedCrd } from "./shipped.js";
