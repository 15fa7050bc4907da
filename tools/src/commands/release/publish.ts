// Publishes a few packages at a time, each after its dependencies are in the registry.

import { rmSync } from "node:fs";
import pMap from "p-map";
import { Problem } from "../../base/problem.js";
import type { Progress } from "../../base/progress.js";
import { TransientProblem } from "../../base/retry.js";
import { idOf, type Package } from "../../checkout/packages/index.js";
import { deprecate, publishFolder, type Writer } from "./pnpm.js";
import { lookUp } from "./registry.js";
import { type Stamps, stage } from "./stage.js";

/** The writes to the registry that succeeded, and the problems of those that failed. */
export interface Written<T> {
  readonly done: readonly T[];
  readonly failures: readonly Problem[];
}

/**
 * Removes the `absent` packages and all that depend on them, directly or not. `packages` must be in
 * dependency order.
 */
export function withoutDependents(
  packages: readonly Package[],
  absent: Iterable<string>,
): Package[] {
  const held = new Set(absent);
  for (const { name, manifest } of packages) {
    if (Object.keys(manifest.dependencies ?? {}).some((dependency) => held.has(dependency))) {
      held.add(name);
    }
  }
  return packages.filter(({ name }) => !held.has(name));
}

/** Publishes built packages. One that fails holds back those that depend on it, and no others. */
export async function publishAll(
  writer: Writer,
  packages: readonly Package[],
  stamps: Stamps,
  progress?: Progress,
): Promise<Written<Package>> {
  const failures: Problem[] = [];
  const results = new Map<string, Promise<boolean>>();
  const onProgress = progress?.("Publishing");
  onProgress?.({ done: 0, total: packages.length });
  let finished = 0;

  const publishAfterDependencies = async (pkg: Package): Promise<boolean> => {
    const needed = await Promise.all(
      Object.keys(pkg.manifest.dependencies ?? {}).map((name) => results.get(name)),
    );
    const ok =
      !needed.includes(false) && (await tryWrite(() => publishOne(writer, pkg, stamps), failures));
    onProgress?.({ done: ++finished, total: packages.length, name: pkg.name });
    return ok;
  };
  const start = (pkg: Package): Promise<boolean> => {
    const result = publishAfterDependencies(pkg);
    results.set(pkg.name, result);
    return result;
  };
  const outcomes = await pMap(packages, start, { concurrency: writer.interactive ? 1 : 4 });
  return { done: packages.filter((_, index) => outcomes[index]), failures };
}

/** Deprecates packages. One that fails stops no other. */
export async function deprecateAll(
  writer: Writer,
  names: readonly string[],
): Promise<Written<string>> {
  const failures: Problem[] = [];
  const done: string[] = [];
  for (const name of names) {
    if (await tryWrite(() => writer.registry.retry(() => deprecate(writer, name)), failures)) {
      done.push(name);
    }
  }
  return { done, failures };
}

/**
 * Runs a write and returns whether it succeeded. Once the registry has stayed busy through all the
 * retries of one write, later writes are skipped.
 */
async function tryWrite(write: () => Promise<void>, failures: Problem[]): Promise<boolean> {
  if (failures.some((failure) => failure instanceof TransientProblem)) return false;
  try {
    await write();
    return true;
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    failures.push(error);
    return false;
  }
}

async function publishOne(writer: Writer, pkg: Package, stamps: Stamps): Promise<void> {
  const { root, registry } = writer;
  const folder = stage(root, pkg, stamps);
  try {
    await registry.retry(() => publishFolder(writer, idOf(pkg), folder));
  } catch (error) {
    if (error instanceof TransientProblem) throw error;
    // If an earlier tryWrite succeeded but its answer was lost, the retry fails with a conflict.
    const { state, contentDigest } = await lookUp(registry, pkg.name, pkg.manifest.version);
    if (state !== "published" || contentDigest !== stamps.digests.get(pkg.name)) throw error;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
