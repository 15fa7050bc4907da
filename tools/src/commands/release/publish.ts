// Publishes packages in waves, each only once users can install its dependencies.

import pMap from "p-map";
import { Problem, type Warn } from "../../base/problem.js";
import type { Progress } from "../../base/progress.js";
import type { Catalog } from "../../checkout/catalog/index.js";
import { namesOf } from "../../checkout/packages/index.js";
import { shows } from "./missing.js";
import { pack } from "./pack.js";
import type { Publication } from "./publications.js";
import { type Holding, Refusal, type Target } from "./target.js";
import { tryWrite, untilShown, type Writes } from "./writes.js";

/** What came of publishing. Packages keep their order. */
export interface Published {
  /** The packages that the target took in this run. */
  readonly taken: readonly Publication[];
  /** The packages that it has, from this run or an earlier one, but does not show yet. */
  readonly pending: readonly Publication[];
  /** What it shows of the others that it has now. */
  readonly holdings: ReadonlyMap<string, Holding>;
}

/**
 * Removes the `absent` packages and all that depend on them, directly or not. `packages` must be in
 * dependency order.
 */
export function withoutDependents(
  packages: readonly Publication[],
  absent: Iterable<string>,
): Publication[] {
  const held = new Set(absent);
  for (const { name, needs } of packages) {
    if (needs.some((dependency) => held.has(dependency))) held.add(name);
  }
  return packages.filter(({ name }) => !held.has(name));
}

/** Publishes built packages. One that fails holds back those that depend on it, and no others. */
export async function publishAll(
  catalog: Catalog,
  writes: Writes,
  packages: readonly Publication[],
  progress?: Progress,
): Promise<Published> {
  const { target } = writes;
  const outcomes = new Map<string, Outcome>();
  const holdings = new Map<string, Holding>();
  const names = new Set(namesOf(packages));
  const needed = new Set(packages.flatMap(({ needs }) => needs));
  const onProgress = progress?.("Publishing");
  onProgress?.({ done: 0, total: packages.length });

  const publish = async (pkg: Publication): Promise<void> => {
    outcomes.set(pkg.name, "failed");
    await tryWrite(writes, async () => {
      outcomes.set(pkg.name, await publishOne(target, pkg, await pack(catalog, pkg)));
    });
    onProgress?.({ done: outcomes.size, total: packages.length, name: pkg.name });
  };
  const isDue = ({ name, needs }: Publication): boolean =>
    !outcomes.has(name) && needs.every((other) => !names.has(other) || holdings.has(other));
  const isHeld = ({ name }: Publication): boolean =>
    outcomes.get(name) === "taken" || outcomes.get(name) === "staged";

  for (let wave = packages.filter(isDue); wave.length > 0; wave = packages.filter(isDue)) {
    await pMap(wave, publish, { concurrency: target.concurrency });
    const expected = wave.filter(isHeld).map((pkg) => ({
      name: pkg.name,
      isNeeded: needed.has(pkg.name),
      isShown: (holding: Holding) => shows(holding, pkg),
    }));
    for (const [name, holding] of await untilShown(writes, expected)) holdings.set(name, holding);
  }
  onProgress?.({ done: packages.length, total: packages.length });

  const isTaken = ({ name }: Publication): boolean =>
    outcomes.get(name) === "taken" || holdings.has(name);
  const pending = packages.filter((pkg) => isHeld(pkg) && !holdings.has(pkg.name));
  return { taken: packages.filter(isTaken), pending, holdings };
}

/** `staged`: an earlier run published it, and it is still being scanned. */
type Outcome = "taken" | "staged" | "failed";

async function publishOne(target: Target, pkg: Publication, tarball: Buffer): Promise<Outcome> {
  try {
    await target.publish(pkg.published, tarball);
    return "taken";
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.isStaged) return "staged";
    // If an earlier attempt succeeded but its answer was lost, the retry is refused.
    if (shows(await target.lookUp(pkg.name), pkg)) return "taken";
    throw error;
  }
}

/**
 * Moves the dist-tags that a target has wrong, where it has their versions. Not every registry lets
 * a token do that, so a failure is a warning and ends the work.
 */
export async function updateTags(
  target: Target,
  packages: readonly Publication[],
  holdingOf: (name: string) => Holding,
  warn: Warn,
): Promise<void> {
  const update = async ({ name, entry }: Publication): Promise<void> => {
    const { versions, tags } = holdingOf(name);
    const wrong = Object.entries(entry?.tags ?? {}).filter(
      ([tag, version]) => versions.has(version) && tags[tag] !== version,
    );
    if (wrong.length > 0) await target.setTags(name, Object.fromEntries(wrong));
  };
  try {
    await pMap(packages, update, { concurrency: target.concurrency });
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    warn(new Problem(error.place, error.reason, "The dist-tags are left for the next release."));
  }
}

/** Deprecates packages, and returns those that it did. One that fails stops no other. */
export async function deprecateAll(writes: Writes, names: readonly string[]): Promise<string[]> {
  const done: string[] = [];
  for (const name of names) {
    if (await tryWrite(writes, () => writes.target.deprecate(name))) done.push(name);
  }
  return done;
}
