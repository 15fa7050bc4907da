// The catalog: source files, their locks and the settings, and how a source is followed and read.
export { checkSources, findUnused } from "./check.js";
export { checkFormat } from "./config-file.js";
export { repository } from "./fields.js";
export { follow } from "./follow.js";
export { findRivals, groupsOf, type OwnedCrd } from "./groups.js";
export { checkLicense, identifyLicense, licenseMatcher, licenseTextOf } from "./license.js";
export { type Catalog, isSourceName, loadCatalog, loadSettings } from "./load.js";
export {
  editedKeys,
  type Lock,
  type LockedCrd,
  lockFileOf,
  lockText,
  parseLock,
  statedBy,
} from "./lock.js";
export { fetchPinned } from "./pinned.js";
export { crdMatcher, matcher, type Scan, scanFiles, storedText } from "./scan.js";
export { isPrivate, isScope, type Settings, settingsFile } from "./settings.js";
export { npmrcLine, siteAddressOf } from "./site-address.js";
export {
  parseSource,
  type Source,
  type SourceKeys,
  sourceFileOf,
  sourceJsonSchema,
} from "./source.js";
