// Sync: fills the store from the locks.
export { eachSource } from "./each-source.js";
export { selectSources } from "./select.js";
export { type SyncOptions, type SyncResult, sync, syncLock } from "./sync.js";
