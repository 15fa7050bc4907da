// The flags and help of `crds add`. Its job is in run.ts.

import type { Command } from "commander";
import { lazily } from "../terminal/index.js";

const example = `
Example:
  crds add https://github.com/cert-manager/cert-manager/tree/master/deploy/crds`;

/** Adds `crds add`. */
export function registerAdd(program: Command): void {
  program
    .command("add")
    .summary("add a project to the catalog")
    .description(
      "Work out a project's releases, files and licence, write its source file, and refresh it.",
    )
    .argument("<url>", "the address of a file or folder of CRDs, as copied from GitHub or GitLab")
    .option("--name <owner/repo>", "the source's name (default: the repository's)")
    .addHelpText("after", example)
    .action(lazily(() => import("./run.js")));
}
