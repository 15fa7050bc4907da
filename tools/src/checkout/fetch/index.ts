// Fetch: files from a git repository, an address or a folder.

export { follow, type Pin } from "../catalog/follow.js";
export { fetchPinned } from "../catalog/pinned.js";
export { type DownloadOptions, download } from "./download.js";
export type { Fetched, Files, Wanted } from "./files.js";
export { listFolder, readFolder } from "./folder.js";
export { fetchCommit, listRefs, type Refs } from "./git.js";
export { fetchLimits } from "./limits.js";
export { withoutLogins } from "./mirror.js";
export { compareVersions, newestTag, originOf, patternOf, versionIn } from "./tags.js";
