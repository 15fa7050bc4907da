import type { Command } from "commander";

/** Adds `crds sync`. */
export function registerSync(program: Command): void {
  program.command("sync").action(() => program.error("crds sync is not built yet"));
}
