// The check of a CRD is an entry point of its own, so that validating objects does not load it.
export { type CrdOptions, type CrdVerdict, validateCrd } from "./crd/validate.js";
export type { Issue, Key, Reason, Unchecked } from "./issue.js";
