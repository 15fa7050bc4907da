// Builds what is about to be published, with nothing left over from an earlier build.
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { type Built, runTurbo, runWithPnpm } from "../build/index.js";
import type { Catalog } from "../catalog/index.js";
import { digestOf } from "../digest.js";
import { Problem } from "../problem.js";
import { sync } from "../sync/index.js";
import { type Package, sourcesOf } from "./packages.js";
import type { Progress } from "./verify.js";

/** One of several jobs that split a build between them. */
export interface Share {
  /** From 1 to `of`. */
  readonly index: number;
  readonly of: number;
}

/** What a build made, and why it made no more. */
export interface Build extends Built {
  readonly failures: readonly Problem[];
}

/** A job's share of the generated packages. It depends on their groups' names alone, so all jobs agree. */
export function shareOf(packages: readonly Package[], { index, of }: Share): Package[] {
  return packages.filter(
    ({ slice }) => slice && Number.parseInt(digestOf(slice.group).slice(-8), 16) % of === index - 1,
  );
}

/** Builds exactly these packages. A source that cannot be fetched fails only those that no cache has. */
export async function build(catalog: Catalog, packages: readonly Package[], progress?: Progress): Promise<Build> {
  const { root } = catalog;
  const libraries = packages.filter(({ slice }) => !slice);
  const generated = packages.filter(({ slice }) => slice);
  // Neither tsc nor a hit in turbo's cache removes a file that is no longer made.
  for (const { folder, slice } of packages) {
    const compiled = existsSync(join(root, folder, "tsconfig.json")) ? ["dist"] : [];
    for (const output of slice ? ["dist", "README.md", "LICENSE", "NOTICE"] : compiled) {
      rmSync(join(root, folder, output), { recursive: true, force: true });
    }
  }
  if (libraries.length > 0) await runWithPnpm(root, ["pnpm", "run", "--if-present", "task:compile"]);

  const { failures } = await sync(catalog, sourcesOf(generated), { onProgress: progress?.("Fetching") });
  const names = generated.map(({ name }) => name);
  const turbo = runTurbo(root, names, { flags: ["--continue"], onProgress: progress?.("Building") });
  const built = await turbo.catch((error) => {
    // Only a missing source excuses a failed task. Anything else may have spoilt the other packages too.
    if (failures.length === 0 || !(error instanceof Problem)) throw error;
    return undefined;
  });
  const hasOutput = ({ folder }: Package): boolean => existsSync(join(root, folder, "dist"));
  const made = built ?? { executed: generated.filter(hasOutput).map(({ name }) => name), cached: [] };
  return {
    ...made,
    executed: [...libraries.map(({ name }) => name), ...made.executed],
    failures: built ? [] : failures,
  };
}
