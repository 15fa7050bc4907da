// Emit: the model to the text of files. Pure.
export { contentDigest, emitPackage } from "./package.js";
export { emitFolder } from "./standalone.js";
export type { Files } from "./syntax.js";
