// An npm registry as a folder of static files, with copies of the CRDs that it was made from.
export { hasCopy, hasIntactCopy, keepCopies, restoreCopies } from "./copies.js";
export { checkFolder, initializeFolder, requireFolder } from "./folder.js";
export {
  addVersion,
  deprecatePackage,
  type Packument,
  type PublishedManifest,
  readPackument,
  setTags,
} from "./packuments.js";
export { servedFiles, unlistedProblems, verifyTarballs } from "./served.js";
