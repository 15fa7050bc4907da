import type { Command } from "commander";

/** Adds `crds add`. */
export function registerAdd(program: Command): void {
  program.command("add").action(() => program.error("crds add is not built yet"));
}
