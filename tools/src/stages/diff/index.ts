// Compares two states of some CRDs, and gives a semver bump and changelog lines, and the
// risks of installing the one over the other.
export { type Bump, bumps, type Change, type Diff, highest, toDiff } from "./change.js";
export { diffCrds, type StatedCrd } from "./crds.js";
export { code } from "./quote.js";
export { diffResources } from "./resources.js";
export { findRisks } from "./upgrade/crds.js";
export { parseRiskItem, riskPrefix } from "./upgrade/lines.js";
export { byGravity, type Effect, effectLabels, type Risk } from "./upgrade/risk.js";
