// The flags and help of `crds generate`. Its job is in run.ts.

import type { Command } from "commander";
import { collect, lazily } from "../terminal/index.js";

const examples = `
Examples:
  crds generate config/crd --out src/crds
  crds generate cert-manager/cert-manager@v1.18.6 --out src/crds
  helm template --include-crds ./chart | crds generate - --out src/crds
  crds generate --cluster --group "*.example.com" --out src/crds`;

/** Adds `crds generate`. */
export function registerGenerate(program: Command): void {
  program
    .command("generate")
    .description("generate types, descriptors and schemas for your own CRDs")
    .argument(
      "[inputs...]",
      "files, folders, addresses, <owner>/<repo>@<ref>, or - for standard input",
    )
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
    .action(lazily(() => import("./run.js")));
}
