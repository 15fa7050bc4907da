import type { Command } from "commander";
import { findRoot } from "../../base/workspace.js";
import type { Lock } from "../../checkout/catalog/index.js";
import { count, fail, inform, print, warn } from "../terminal/output.js";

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
    .action(run);
}

async function run(address: string, flags: { name?: string }): Promise<void> {
  const { add } = await import("./add.js");
  const { isPrivate } = await import("../../checkout/catalog/index.js");
  const { showProgress: progress } = await import("../terminal/progress.js");

  const { name, file, text, catalog, warnings, failures } = await add(findRoot(), address, {
    ...flags,
    progress,
  });
  print(`Wrote ${file}:\n\n${text.replace(/^#.*\n/, "").replace(/^(?=.)/gm, "  ")}`);
  const lock = catalog.locks.get(name);
  if (lock) showKinds(lock);
  for (const warning of warnings) warn(warning);
  for (const failure of failures) fail(failure);

  if (lock && isPrivate(lock.stated, catalog.settings)) {
    inform(
      "Its packages stay private, as its licence is not on the allowlist. Check `license` and `licenseFiles`.",
    );
  }
  inform(
    lock ? `Open a pull request with ${file}.` : `Edit ${file}, and run \`crds refresh ${name}\`.`,
  );
}

function showKinds({ crds, ref }: Lock): void {
  const kinds = Object.values(crds);
  const widthOf = (key: "kind" | "group"): number =>
    Math.max(...kinds.map((crd) => crd[key].length));
  print(`Found ${count(kinds.length, "kind")} at ${ref}:\n`);
  for (const { kind, group, versions } of kinds) {
    print(
      `  ${kind.padEnd(widthOf("kind"))}  ${group.padEnd(widthOf("group"))}  ${versions.join(", ") || "not served"}`,
    );
  }
  print("");
}
