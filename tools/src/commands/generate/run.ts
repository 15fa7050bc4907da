import { join } from "node:path";
import type { Command } from "commander";
import { throwProblem } from "../../base/problem.js";
import { count, fail, inform, print, warn } from "../terminal/index.js";
import { generate } from "./generate.js";

interface Flags {
  out: string;
  cluster?: boolean;
  context?: string;
  group?: string[];
  manifests?: boolean;
  check?: boolean;
}

/** Runs `crds generate`. */
export async function run(inputs: string[], flags: Flags, command: Command): Promise<void> {
  const { out, context, group: groups = [], manifests = false, check = false } = flags;
  const cluster = flags.cluster || context ? { context } : undefined;
  if (inputs.length === 0 && !cluster) {
    command.error("error: name a file, a folder, an address or -, or pass --cluster");
  }
  // A bad file can be mended, so it stops the run. A cluster's CRD may be someone else's, so it is
  // reported and the rest are still generated.
  const reject = cluster ? fail : throwProblem;

  const { folders, outdated } = await generate({
    inputs,
    cluster,
    out,
    groups,
    manifests,
    check,
    warn,
    reject,
  });
  if (!check) {
    for (const [folder, kinds] of folders) print(`${join(out, folder)}: ${kinds.join(", ")}`);
  } else if (outdated.length === 0) {
    inform(`${out} is up to date.`);
  } else {
    for (const path of outdated) print(join(out, path));
    inform(
      `${out}: ${count(outdated.length, "file")} out of date. ` +
        "Run the command again without --check.",
    );
    process.exitCode = 1;
  }
}
