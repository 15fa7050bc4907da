// The flags and help of `crds release`. Its job is in run.ts.

import { type Command, InvalidArgumentError, Option } from "commander";
import { lazily } from "../terminal/index.js";
import type { Share } from "./build.js";

/** Adds `crds release`. */
export function registerRelease(program: Command): void {
  const option = (flags: string, description: string, ...conflicts: string[]): Option =>
    new Option(flags, description).conflicts(conflicts);
  program
    .command("release")
    .summary("build and publish what the registry lacks")
    .description(
      "Apply the changesets and commit the new versions. Then build, " +
        "publish and tag what the registry lacks, and " +
        "deprecate what has left the catalog. It can be stopped at any point and run again.",
    )
    .option("--dry-run", "print the plan, and change nothing")
    .option("--registry <url>", "the registry, if not the one that .npmrc names for the scope")
    .option("--push", "push the new versions to origin before publishing, and the tags after")
    .option("--provenance", "attest where each package was built (in GitHub Actions)")
    .option(
      "--trusted",
      "for trusted publishing: list new and dropped packages, and leave them to --first",
    )
    .addOption(
      option(
        "--first",
        "publish only new packages, have npm trust the workflow, and deprecate",
        "trusted",
      ),
    )
    .addOption(option("--version-only", "stop after the commit", "dryRun", "share"))
    .addOption(
      option(
        "--share <i/n>",
        "only build one of n shares, for the remote cache",
        "dryRun",
      ).argParser(parseShare),
    )
    .addHelpText("after", "\nExample:\n  crds release --dry-run --registry http://localhost:4873")
    .action(lazily(() => import("./run.js")));
}

function parseShare(text: string): Share {
  const [index = 0, of = 0] = /^\d+\/\d+$/.test(text) ? text.split("/").map(Number) : [];
  if (index >= 1 && index <= of) return { index, of };
  throw new InvalidArgumentError("Write 2/4 for the second of four shares.");
}
