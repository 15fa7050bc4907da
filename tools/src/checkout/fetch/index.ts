// Fetches files from a git repository, an address or a folder.

export { type DownloadOptions, download } from "./download.js";
export type { Fetched, Files, Wanted } from "./files.js";
export { listFolder, readFolder } from "./folder.js";
export { fetchCommit, isAncestor, listRefs, type Refs } from "./git.js";
export { fetchLimits } from "./limits.js";
export { withoutLogins } from "./mirror.js";
export {
  compareVersions,
  nearestTags,
  newestTag,
  patternOf,
  versionIn,
  versionOf,
} from "./tags.js";
export { fetchBytes, fetchUrl } from "./url.js";
