// The flags and help of `crds check`. Its job is in run.ts.

import type { Command } from "commander";
import { lazily } from "../terminal/index.js";

/** Adds `crds check`. */
export function registerCheck(program: Command): void {
  program
    .command("check")
    .summary("check the catalog, and that committed files agree with it")
    .description(
      "Check sources, locks and generated packages, offline. " +
        "Groups in the store are checked in depth.",
    )
    .addHelpText("after", "\nExample:\n  crds sync && crds check")
    .action(lazily(() => import("./run.js")));
}
