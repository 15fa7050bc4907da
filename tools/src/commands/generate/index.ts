import { join } from "node:path";
import type { Command } from "commander";
import { collect } from "../terminal/flags.js";
import { count, fail, inform, print, warn } from "../terminal/output.js";

interface Flags {
  out: string;
  cluster?: boolean;
  context?: string;
  group?: string[];
  manifests?: boolean;
  check?: boolean;
}

const examples = `
Examples:
  crds generate config/crd --out src/crds
  helm template --include-crds ./chart | crds generate - --out src/crds
  crds generate --cluster --group "*.example.com" --out src/crds`;

/** Adds `crds generate`. */
export function registerGenerate(program: Command): void {
  program
    .command("generate")
    .description("generate types, descriptors and schemas for your own CRDs")
    .argument("[inputs...]", "files, folders, addresses, or - for standard input")
    .requiredOption("-o, --out <dir>", "the folder to write <slug>/<version>/ into")
    .option("--cluster", "read the CRDs of the current kubeconfig context")
    .option("--context <name>", "read the CRDs of this kubeconfig context")
    .option(
      "-g, --group <group>",
      "only this group, where * stands for anything; repeatable",
      collect,
    )
    .option("--manifests", "also write the CRD manifests, as <slug>/crds.js")
    .option("--check", "write nothing, and fail if the output is out of date")
    .addHelpText("after", examples)
    .action(run);
}

async function run(inputs: string[], flags: Flags, command: Command): Promise<void> {
  const { out, context, group: groups = [], manifests = false, check = false } = flags;
  const cluster = flags.cluster || context ? { context } : undefined;
  if (inputs.length === 0 && !cluster)
    command.error("error: name a file, a folder, an address or -, or pass --cluster");
  // A file can be mended first. Someone else's CRD in a cluster cannot, so it stops nothing.
  const reject = cluster ? fail : stop;

  const { generate } = await import("./generate.js");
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
      `${out}: ${count(outdated.length, "file")} out of date. Run the command again without --check.`,
    );
    process.exitCode = 1;
  }
}

function stop(problem: Error): never {
  throw problem;
}
