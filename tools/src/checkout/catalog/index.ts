// The catalog: source files, their locks and the settings, and how a source is followed and read.
export { checkSources, findUnused } from "./check.js";
export { checkFormat } from "./config-file.js";
export { repository } from "./fields.js";
export { follow, resolveRef } from "./follow.js";
export { findRivals, groupsOf, lockedCrdOf, type OwnedCrd, statedConversion } from "./groups.js";
export { checkLicense, licenseMatcher, licenseTextOf } from "./license.js";
export { identifyLicense } from "./license-text.js";
export {
  type Catalog,
  isSourceName,
  loadCatalog,
  loadSettings,
  loadSources,
  sourceTextsIn,
} from "./load.js";
export {
  editedKeys,
  gatherCrds,
  type ListedCrd,
  type Lock,
  type LockedCrd,
  listCrds,
  lockFileOf,
  lockText,
  parseLock,
  statedBy,
} from "./lock.js";
export { originOf } from "./origin.js";
export { fetchPinned } from "./pinned.js";
export { crdMatcher, matcher, type Scan, scanFiles, storedText } from "./scan.js";
export { isPrivate, isScope, type Settings, settingsFile } from "./settings.js";
export { npmrcLine, siteAddressOf } from "./site-address.js";
export {
  parseSource,
  patternsOf,
  type Source,
  type SourceKeys,
  sourceFileOf,
  sourceJsonSchema,
} from "./source.js";
