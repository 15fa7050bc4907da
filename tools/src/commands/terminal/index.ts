// What every command shares at the terminal: printing, progress bars and flags.
export { collect, lazily } from "./flags.js";
export { count, fail, inform, print, warn } from "./output.js";
export { showProgress } from "./progress.js";
