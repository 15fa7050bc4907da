// Has turbo run `task.ts` for the generated packages.
export { buildGroups } from "./build.js";
export { runPnpm, runWithPnpm, updateLockfile } from "./pnpm.js";
export { type Built, runTurbo } from "./turbo.js";
