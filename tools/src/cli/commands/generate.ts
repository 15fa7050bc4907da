import { join } from "node:path";
import type { Command } from "commander";
import { count, inform, print, warn } from "../output.js";

interface Flags {
  out: string;
  group?: string[];
  manifests?: boolean;
  check?: boolean;
}

const examples = `
Examples:
  crds generate config/crd --out src/crds
  helm template --include-crds ./chart | crds generate - --out src/crds`;

/** Adds `crds generate`. */
export function registerGenerate(program: Command): void {
  program
    .command("generate")
    .description("generate types, descriptors and schemas for your own CRDs")
    .argument("<inputs...>", "files, folders, addresses, or - for standard input")
    .requiredOption("-o, --out <dir>", "the folder to write <slug>/<version>/ into")
    .option("-g, --group <group>", "only this group, where * stands for anything; repeatable", collect)
    .option("--manifests", "also write the CRD manifests, as <slug>/crds.js")
    .option("--check", "write nothing, and fail if the output is out of date")
    .addHelpText("after", examples)
    .action(run);
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

async function run(inputs: string[], { out, group = [], manifests = false, check = false }: Flags): Promise<void> {
  const { generate } = await import("../../generate/index.js");
  const { folders, outdated } = await generate({ inputs, out, groups: group, manifests, check, warn });
  if (!check) {
    for (const [folder, kinds] of folders) print(`${join(out, folder)}: ${kinds.join(", ")}`);
  } else if (outdated.length === 0) {
    inform(`${out} is up to date.`);
  } else {
    for (const path of outdated) print(join(out, path));
    inform(`${out}: ${count(outdated.length, "file")} out of date. Run the command again without --check.`);
    process.exitCode = 1;
  }
}
