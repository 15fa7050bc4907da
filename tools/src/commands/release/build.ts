// Builds what is about to be published, with nothing left over from an earlier build.

import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { digestOf } from "../../base/digest.js";
import type { Problem } from "../../base/problem.js";
import type { Progress } from "../../base/progress.js";
import type { Catalog } from "../../checkout/catalog/index.js";
import { namesOf, type Package, sourcesOf } from "../../checkout/packages/index.js";
import { openStore } from "../../checkout/store/index.js";
import { sync } from "../../checkout/sync/index.js";
import { type Built, runTurbo, runWithPnpm } from "../../checkout/turbo/index.js";

/** One of several jobs that split a build between them. */
export interface Share {
  /** From 1 to `of`. */
  readonly index: number;
  readonly of: number;
}

/** The packages that a build made, and the problems that stopped the others. */
export interface Build extends Built {
  readonly failures: readonly Problem[];
}

/** Returns one job's share of the packages. It depends only on group names, so all jobs agree. */
export function shareOf(packages: readonly Package[], { index, of }: Share): Package[] {
  const shareNumberOf = (group: string): number =>
    (Number.parseInt(digestOf(group).slice(-8), 16) % of) + 1;
  return packages.filter(({ slice }) => slice && shareNumberOf(slice.group) === index);
}

/** Builds exactly these packages. A source that cannot be fetched fails only its own packages. */
export async function build(
  catalog: Catalog,
  packages: readonly Package[],
  progress?: Progress,
): Promise<Build> {
  const { root } = catalog;
  const libraries = packages.filter(({ slice }) => !slice);
  const generated = packages.filter(({ slice }) => slice);
  for (const pkg of packages) removeOutput(root, pkg);
  if (libraries.length > 0) {
    await runWithPnpm(root, ["pnpm", "run", "--if-present", "task:compile"]);
  }

  const { failures } = await sync(catalog, sourcesOf(generated), {
    onProgress: progress?.("Fetching"),
  });
  const unfetched = failures.length > 0 ? generated.filter((pkg) => !isStored(catalog, pkg)) : [];
  const fetched = generated.filter((pkg) => !unfetched.includes(pkg));
  const built = await runTurbo(root, namesOf(fetched), { onProgress: progress?.("Building") });
  // Packages whose CRDs could not be fetched cannot be built, but turbo's cache may have them.
  const restored = await runTurbo(root, namesOf(unfetched)).catch(() => undefined);
  return {
    executed: [...namesOf(libraries), ...built.executed, ...(restored?.executed ?? [])],
    cached: [...built.cached, ...(restored?.cached ?? [])],
    failures: restored ? [] : failures,
  };
}

/**
 * Removes old output, because neither tsc nor a hit in turbo's cache deletes a file that is no
 * longer made. The tools' bundler cleans up after itself.
 */
function removeOutput(root: string, { folder, slice }: Package): void {
  const compiled = existsSync(join(root, folder, "tsconfig.json")) ? ["dist"] : [];
  for (const output of slice ? ["dist", "README.md", "LICENSE", "NOTICE"] : compiled) {
    rmSync(join(root, folder, output), { recursive: true, force: true });
  }
}

function isStored({ root, locks }: Catalog, { slice }: Package): boolean {
  const crds = slice?.crds.map(({ source, name }) => locks.get(source)?.crds[name]?.digest) ?? [];
  const licenses = slice?.sources.flatMap(({ licenseFiles }) => Object.values(licenseFiles)) ?? [];
  return [...crds, ...licenses].every((digest) => digest && openStore(root).has(digest));
}
