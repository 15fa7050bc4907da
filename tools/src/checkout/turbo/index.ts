// Builds the generated packages with turbo, which runs `task.ts` in each.
export { buildGroups } from "./build.js";
export { runPnpm, runWithPnpm, updateLockfile } from "./pnpm.js";
export { type Built, runTurbo } from "./turbo.js";
