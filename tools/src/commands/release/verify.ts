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
export function inputsDigest(packages: readonly Package[]): Digest {
  const inputs = packages.map(({ slice, manifest }) => [
    slice,
    { ...manifest, version: undefined },
  ]);
  return digestOf(JSON.stringify(inputs));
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
  const toGenerate: string[] = [];
  for (const [group, packages] of groups) {
    const ledger = ledgers.get(group);
    if (isNewGenerator || ledger?.inputs !== inputsDigest(packages)) toGenerate.push(group);
    else {
      for (const [name, { digest }] of Object.entries(ledger.packages)) digests.set(name, digest);
    }
  }

  const store = openStore(catalog.root);
  const sources = sourcesOf(toGenerate.flatMap((group) => groups.get(group) ?? []));
  const synced = await sync(catalog, sources, { store, onProgress: progress?.("Fetching") });
  const failures = [...synced.failures];
  const onProgress = progress?.("Checking");
  onProgress?.({ done: 0, total: toGenerate.length });
  for (const [index, group] of toGenerate.entries()) {
    try {
      for (const plan of planGroup(loadGroup(catalog, store, group))) {
        digests.set(plan.name, await contentDigest(plan));
      }
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      const reason = "it is left out of this release, as its CRDs are not at hand";
      failures.push(new Problem(group, reason, error.remedy));
    }
    onProgress?.({ done: index + 1, total: toGenerate.length, name: group });
  }
  return { digests, failures };
}
