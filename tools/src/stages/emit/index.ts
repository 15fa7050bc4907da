// Emit turns the model into the text of files. It is pure.
export { contentDigest, digestOfPackage, emitPackage } from "./package.js";
export { asCommonJs, emitFolder } from "./standalone.js";
export type { Files } from "./syntax.js";
