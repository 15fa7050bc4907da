// Diff: two states of some CRDs to a semver bump and changelog lines. Pure.
export { type Bump, bumps, type Change, type Diff, highest, toDiff } from "./change.js";
export { diffCrds, diffGroup, type StatedCrd } from "./crds.js";
export { code } from "./quote.js";
export { diffResources } from "./resources.js";
