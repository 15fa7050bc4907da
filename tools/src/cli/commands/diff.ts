import type { Command } from "commander";

/** Adds `crds diff`. */
export function registerDiff(program: Command): void {
  program.command("diff").action(() => program.error("crds diff is not built yet"));
}
