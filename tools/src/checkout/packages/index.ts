// `packages/generated` on disk: what is committed there, and what the locks say should be.
export { type GeneratedPackage, generatedFolder, listFolders, listPackages } from "./folders.js";
export { catalogProblems, expectedGroups, loadGroup } from "./groups.js";
export { hasContent, loadContent } from "./input.js";
export { loadCatalogFor, packagesNamed } from "./named.js";
export { searchEntriesOf } from "./search-entries.js";
export type { SearchEntry } from "./search-entry.js";
export { committedFiles, staleGroups, staleProblem, updatePackages } from "./update.js";
export {
  entriesOf,
  idOf,
  kindsOf,
  libraryFolders,
  type Manifest,
  namesOf,
  type Package,
  publicByGroup,
  sourcesOf,
  workspacePackages,
} from "./workspace.js";
