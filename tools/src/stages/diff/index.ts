// Compares two states of some CRDs, and gives a semver bump and changelog lines.
export { type Bump, bumps, type Change, type Diff, highest, toDiff } from "./change.js";
export { diffCrds, diffGroup, type StatedCrd } from "./crds.js";
export { code } from "./quote.js";
export { diffResources } from "./resources.js";
