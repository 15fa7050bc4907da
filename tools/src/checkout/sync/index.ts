// Fills the store with what the locks name.
export { eachSource } from "./each-source.js";
export { selectSources } from "./select.js";
export { type SyncOptions, type SyncResult, sync, syncLock } from "./sync.js";
