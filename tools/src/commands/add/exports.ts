// Add: from the address of a file or folder to a source file.
export { type Added, type AddOptions, add } from "./add.js";
