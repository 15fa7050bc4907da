import type { Catalog } from "../../checkout/catalog/index.js";
import type { Ledger } from "../../checkout/ledger/index.js";
import { selectSources } from "../../checkout/sync/index.js";

/**
 * Makes a test for whether a group is among those named. A source stands for the groups that it
 * has or was released with, and an empty list for all.
 */
export function selectGroups(
  catalog: Catalog,
  ledgers: ReadonlyMap<string, Ledger>,
  sourcesOrGroups: readonly string[],
): (group: string) => boolean {
  if (sourcesOrGroups.length === 0) return () => true;
  const groups = new Set<string>();
  for (const word of sourcesOrGroups) {
    const released = [...ledgers.values()].filter(
      ({ group, locks }) => group === word || Object.hasOwn(locks, word),
    );
    // This throws on a name that the catalog lacks.
    if (released.length === 0) selectSources(catalog, [word]);
    const locked = Object.values(catalog.locks.get(word)?.crds ?? {});
    for (const { group } of [{ group: word }, ...released, ...locked]) groups.add(group);
  }
  return (group) => groups.has(group);
}
