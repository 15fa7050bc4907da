// Decides which packages a group's CRDs become, and what goes into each.
export { channelKeyword, isNotice, manifestOf } from "./manifest.js";
export { findNamingProblems } from "./names.js";
export { folderOf, packagedVersionsOf, planGroup, planOne, sliceOf } from "./packages.js";
export type * from "./types.js";
export { importLine, installLine, type Usage, usageOf } from "./usage.js";
