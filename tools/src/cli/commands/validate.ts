import type { Command } from "commander";

/** Adds `crds validate`. */
export function registerValidate(program: Command): void {
  program.command("validate").action(() => program.error("crds validate is not built yet"));
}
