// Compares the checkout with the registry, to find what is still to be published or deprecated.

import pMap from "p-map";
import { Problem } from "../../base/problem.js";
import type { Progress } from "../../base/progress.js";
import { idOf, namesOf, type Package } from "../../checkout/packages/index.js";
import type { Prepared } from "./prepare.js";
import { lookUp, type Presence, type Registry } from "./registry.js";

/** The work that would bring a registry up to date. Packages keep their order. */
export interface Missing {
  readonly published: readonly Package[];
  readonly lacking: readonly Package[];
  /** The names of the lacking packages that the registry has no version of. */
  readonly unknown: ReadonlySet<string>;
  /** The dropped packages that are not deprecated yet. */
  readonly toDeprecate: readonly string[];
}

/** Looks up every package in the registry. Throws if a look-up still fails after its retries. */
export async function findMissing(
  registry: Registry,
  prepared: Prepared,
  progress?: Progress,
): Promise<Missing> {
  const { packages, dropped, digests } = prepared;
  const wanted = [
    ...packages.map(({ name, manifest }) => [name, manifest.version] as const),
    ...dropped,
  ];
  const found = new Map<string, Presence>();
  const onProgress = progress?.("Looking up");
  onProgress?.({ done: 0, total: wanted.length });
  const ask = async ([name, version]: readonly [string, string]): Promise<void> => {
    found.set(name, await lookUp(registry, name, version));
    onProgress?.({ done: found.size, total: wanted.length, name });
  };
  await pMap(wanted, ask, { concurrency: 12 });

  const conflicts = packages.filter(({ name }) =>
    hasOtherContent(found.get(name), digests.get(name)),
  );
  if (conflicts.length > 0) {
    throw new AggregateError(conflicts.map(conflict), "Nothing was released.");
  }

  const inState = (...states: Presence["state"][]): Package[] =>
    packages.filter(({ name }) => states.some((state) => found.get(name)?.state === state));
  return {
    published: inState("published"),
    lacking: inState("lacking", "unknown"),
    unknown: new Set(namesOf(inState("unknown"))),
    toDeprecate: [...dropped.keys()].filter((name) => found.get(name)?.deprecated === false),
  };
}

function hasOtherContent(presence: Presence | undefined, digest: string | undefined): boolean {
  return presence?.contentDigest !== undefined && presence.contentDigest !== digest;
}

function conflict(pkg: Package): Problem {
  const remedy =
    "It was released from another state of the catalog: merge that release's commit first.";
  return new Problem(idOf(pkg), "the registry has this version with other content", remedy);
}
