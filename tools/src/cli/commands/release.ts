import type { Command } from "commander";

/** Adds `crds release`. */
export function registerRelease(program: Command): void {
  program.command("release").action(() => program.error("crds release is not built yet"));
}
