// The flags and help of `crds diff`. Its job is in run.ts.

import { type Command, Option } from "commander";
import { bumps } from "../../stages/diff/index.js";
import { lazily } from "../terminal/index.js";

/** Adds `crds diff`. */
export function registerDiff(program: Command): void {
  program
    .command("diff")
    .summary("tell whether new CRDs break the users of the old ones")
    .description(
      "Compare two files or folders of CRDs, and name the semver bump that their types need.",
    )
    .argument("<old>", "a file or folder of CRDs, or - for standard input")
    .argument("<new>", "the same, as it is now")
    .option("--json", "print { bump, changes }")
    .addOption(
      new Option("--fail-on <bump>", "exit with 1 at this bump or a greater one").choices(
        bumps.slice(1),
      ),
    )
    .addHelpText(
      "after",
      "\nExample:\n  crds diff released/crds.yaml config/crd/bases --fail-on major",
    )
    .action(lazily(() => import("./run.js")));
}
