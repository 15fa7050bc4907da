// The flags and help of `crds init`. Its job is in run.ts.

import { type Command, Option } from "commander";
import { lazily } from "../terminal/index.js";

const examples = `
Examples:
  crds init acme-crds --scope @acme
  crds init acme-crds --upgrade`;

/** Adds `crds init`. */
export function registerInit(program: Command): void {
  const upgrade = "replace the tools and workflows of a catalog that this command made";
  program
    .command("init")
    .summary("make a catalog of your own")
    .description(
      "Make an empty catalog, with its workflows and a copy of these tools. It uses no network.",
    )
    .argument("<dir>", "a new or empty folder")
    .option("--scope <scope>", "the npm scope of its packages, such as @acme")
    .addOption(new Option("--upgrade", upgrade).conflicts("scope"))
    .addHelpText("after", examples)
    .action(lazily(() => import("./run.js")));
}
