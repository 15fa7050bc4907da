import type { Command } from "commander";

/** Adds `crds search`. */
export function registerSearch(program: Command): void {
  program.command("search").action(() => program.error("crds search is not built yet"));
}
