// The flags and help of `crds validate`. Its job is in run.ts.

import { type Command, Option } from "commander";
import { collect, lazily } from "../terminal/index.js";

const examples = `
Examples:
  crds validate deploy/
  helm template ./chart --include-crds | crds validate -
  crds validate deploy/ --crds config/crd`;

/** Adds `crds validate`. */
export function registerValidate(program: Command): void {
  program
    .command("validate")
    .description("check manifests as the API server would, against the installed @crds packages")
    .argument("<inputs...>", "files, folders, or - for standard input")
    .option(
      "--crds <path>",
      "also use the CRDs in this file or folder, before any package; repeatable",
      collect,
    )
    .option(
      "--scope <scope>",
      "also use the packages of this npm scope, before @crds; repeatable",
      collect,
    )
    .option("--require-schemas", "fail on a custom resource for which there is no schema")
    .option("--json", "print the report as JSON")
    .addOption(
      new Option("--github", "print findings as GitHub Actions annotations").conflicts("json"),
    )
    .addHelpText("after", examples)
    .action(lazily(() => import("./run.js")));
}
