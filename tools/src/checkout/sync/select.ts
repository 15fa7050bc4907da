import { closest } from "fastest-levenshtein";
import { Problem } from "../../base/problem.js";
import type { Catalog } from "../catalog/index.js";

/** The names of the sources that some sources and groups stand for, in order. With none given, of all sources. */
export function selectSources(catalog: Catalog, sourcesOrGroups: readonly string[]): string[] {
  if (sourcesOrGroups.length === 0) return [...catalog.sources.keys()];

  const meanings = new Map([...catalog.sources.keys()].map((name) => [name, new Set([name])]));
  for (const [name, lock] of catalog.locks) {
    for (const { group } of Object.values(lock.crds))
      meanings.set(group, (meanings.get(group) ?? new Set()).add(name));
  }

  const names = sourcesOrGroups.flatMap((word) => {
    const sources = meanings.get(word);
    if (sources) return [...sources];
    const remedy =
      meanings.size > 0
        ? `Did you mean ${closest(word, [...meanings.keys()])}?`
        : "Add it with `crds add`.";
    throw (
      catalog.broken.get(word) ??
      new Problem(word, "the catalog has no such source or group", remedy)
    );
  });
  return [...new Set(names)].sort();
}
