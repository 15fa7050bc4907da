// Finds each generated package's content digest. It comes from the group's ledger, unless that may
// be out of date; only then is the group generated again.

import { type Digest, digestOf } from "../../base/digest.js";
import { groupBy } from "../../base/json.js";
import { Problem } from "../../base/problem.js";
import type { Progress } from "../../base/progress.js";
import type { Catalog } from "../../checkout/catalog/index.js";
import { generatorChanged, type Ledger } from "../../checkout/ledger/index.js";
import { loadGroup, type Package, sourcesOf } from "../../checkout/packages/index.js";
import { openStore } from "../../checkout/store/index.js";
import { sync } from "../../checkout/sync/index.js";
import { contentDigest } from "../../stages/emit/index.js";
import { planGroup } from "../../stages/plan/index.js";

/** What the public generated packages hold now. */
export interface Contents {
  /** Digests by package name. A package whose CRDs could not be fetched is absent. */
  readonly digests: ReadonlyMap<string, Digest>;
  readonly failures: readonly Problem[];
}

/** Returns one digest that covers the inputs of all of a group's packages. */
export function inputsDigest(members: readonly Package[]): Digest {
  return digestOf(
    JSON.stringify(
      members.map(({ slice, manifest }) => [slice, { ...manifest, version: undefined }]),
    ),
  );
}

/** Sorts the public generated packages by group, and leaves out all others. */
export function byGroup(packages: readonly Package[]): Map<string, Package[]> {
  return groupBy(
    packages.filter(({ slice, isPublic }) => slice && isPublic),
    ({ slice }) => slice?.group ?? "",
  );
}

/** Finds the content digests of these groups' packages. */
export async function findContents(
  catalog: Catalog,
  groups: ReadonlyMap<string, readonly Package[]>,
  ledgers: ReadonlyMap<string, Ledger>,
  progress?: Progress,
): Promise<Contents> {
  const digests = new Map<string, Digest>();
  const isNewGenerator = generatorChanged(catalog.root);
  const unknown: string[] = [];
  for (const [group, members] of groups) {
    const ledger = ledgers.get(group);
    if (isNewGenerator || ledger?.inputs !== inputsDigest(members)) unknown.push(group);
    else
      for (const [name, { digest }] of Object.entries(ledger.packages)) digests.set(name, digest);
  }

  const store = openStore(catalog.root);
  const sources = sourcesOf(unknown.flatMap((group) => groups.get(group) ?? []));
  const failures = [
    ...(await sync(catalog, sources, { store, onProgress: progress?.("Fetching") })).failures,
  ];
  const onProgress = progress?.("Checking");
  onProgress?.({ done: 0, total: unknown.length });
  for (const [index, group] of unknown.entries()) {
    try {
      for (const plan of planGroup(loadGroup(catalog, store, group)))
        digests.set(plan.name, await contentDigest(plan));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      failures.push(
        new Problem(
          group,
          "it is left out of this release, as its CRDs are not at hand",
          error.remedy,
        ),
      );
    }
    onProgress?.({ done: index + 1, total: unknown.length, name: group });
  }
  return { digests, failures };
}
