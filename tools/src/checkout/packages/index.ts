// `packages/generated` on disk: what is committed there, and what the locks say should be.
export { type GeneratedPackage, generatedFolder, listPackages } from "./folders.js";
export { expectedOf, loadGroup } from "./groups.js";
export { withContent } from "./input.js";
export { committedFiles, staleGroups, updatePackages } from "./update.js";
