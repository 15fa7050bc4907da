import type { Command } from "commander";

/** Adds `crds generate`. */
export function registerGenerate(program: Command): void {
  program.command("generate").action(() => program.error("crds generate is not built yet"));
}
