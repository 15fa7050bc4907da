import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { Problem } from "./problem.js";

/** Finds the root of the catalog checkout that contains a folder. */
export function findRoot(from: string = process.cwd()): string {
  for (let folder = from; ; folder = dirname(folder)) {
    if (existsSync(join(folder, "catalog")) && existsSync(join(folder, "pnpm-workspace.yaml"))) {
      return folder;
    }
    if (folder === dirname(folder)) {
      throw new Problem(
        from,
        "this is not in a checkout of the catalog",
        "Run the command in one.",
      );
    }
  }
}
