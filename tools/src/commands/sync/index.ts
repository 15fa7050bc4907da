// The flags and help of `crds sync`. Its job is in run.ts.

import type { Command } from "commander";
import { lazily } from "../terminal/index.js";

const examples = `
Examples:
  crds sync
  crds sync argoproj.io cert-manager/cert-manager

With CRDS_GIT_MIRROR set to a folder or URL, only that mirror is contacted.`;

/** Adds `crds sync`. */
export function registerSync(program: Command): void {
  program
    .command("sync")
    .summary("fill the store from the locks")
    .description(
      "Fetch the CRDs and licences that the locks name into the store, and check every digest.",
    )
    .argument("[source or group...]", "what to fetch (default: everything)")
    .option("--registry <folder>", "take what it has from a registry folder, before upstream")
    .addHelpText("after", examples)
    .action(lazily(() => import("./run.js")));
}
