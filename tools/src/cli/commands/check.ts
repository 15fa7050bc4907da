import type { Command } from "commander";

/** Adds `crds check`. */
export function registerCheck(program: Command): void {
  program.command("check").action(() => program.error("crds check is not built yet"));
}
