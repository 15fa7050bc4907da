// The ledger records what was last released. Changesets and changelogs are measured from it.

export { type Entry, firstRelease, withRelease } from "./changelog.js";
export { type Changeset, changesetFileOf, readChangesets, writeChangeset } from "./changesets.js";
export { findUnannounced, hasChanged, isAnnounced, unannounced } from "./check.js";
export { applyEdits, type Edit, finishEdits, hasUnfinishedEdits } from "./journal.js";
export {
  generatorChanged,
  generatorEdit,
  inputsDigest,
  type Ledger,
  ledgerEdit,
  locksFor,
  type Released,
  readLedger,
  readLedgers,
} from "./ledger.js";
export { nextLedger } from "./record.js";
export { updateChangesets, workOutChangesets } from "./update.js";
