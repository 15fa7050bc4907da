// The flags and help of `crds refresh`. Its job is in run.ts.

import { type Command, Option } from "commander";
import { lazily } from "../terminal/index.js";
import type { Refreshed, RefreshOptions } from "./refresh.js";

export type { Refreshed, RefreshOptions };

/** Adds `crds refresh`. */
export function registerRefresh(program: Command): void {
  program
    .command("refresh")
    .summary("follow upstream, and write locks, packages and changesets")
    .description(
      "Follow each source's releases, and write its lock, " +
        "its packages' manifests and their changesets. " +
        "A source that fails keeps its lock, and stops no other.",
    )
    .argument("[source...]", "<owner>/<repo>, or a group for its sources (default: all)")
    .option("--to <ref>", "lock one source at this tag, branch or commit, even an older one")
    .addOption(
      new Option(
        "--regenerate",
        "leave the locks alone, and apply a change of the generator",
      ).conflicts("to"),
    )
    .addOption(
      new Option(
        "--since <commit>",
        "take the sources whose files changed since this commit",
      ).conflicts("to"),
    )
    .option("--hold-licenses", "keep the lock of a source whose licence was reworded")
    .option("--registry <folder>", "take released CRDs from a registry folder, before upstream")
    .option("--build", "build the packages that changed, and compile their types")
    .option("--report <file>", "write the result as Markdown, for a pull request")
    .addHelpText("after", "\nExample:\n  crds refresh cert-manager/cert-manager")
    .action(lazily(() => import("./run.js")));
}

/** Refreshes sources for another command. It loads the job only when called, like `lazily`. */
export async function refreshSources(
  root: string,
  sources: readonly string[],
  options: RefreshOptions,
): Promise<Refreshed> {
  const { refresh } = await import("./refresh.js");
  return refresh(root, sources, options);
}
