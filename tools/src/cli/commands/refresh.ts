import type { Command } from "commander";

/** Adds `crds refresh`. */
export function registerRefresh(program: Command): void {
  program.command("refresh").action(() => program.error("crds refresh is not built yet"));
}
