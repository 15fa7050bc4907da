import type { Command } from "commander";

/** Adds `crds site`. */
export function registerSite(program: Command): void {
  program.command("site").action(() => program.error("crds site is not built yet"));
}
