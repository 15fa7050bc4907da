import type { Warn } from "../../base/problem.js";
import type { Progress } from "../../base/progress.js";
import type { Catalog } from "../../checkout/catalog/index.js";
import { entriesOf, namesOf, type Package, sourcesOf } from "../../checkout/packages/index.js";
import { hasCopy, hasIntactCopy, keepCopies } from "../../checkout/registry/index.js";
import { openStore } from "../../checkout/store/index.js";
import { sync } from "../../checkout/sync/index.js";

/**
 * Copies the CRDs and licences of the public sources among these packages into the catalog's
 * registry folder, if it has one.
 * @param toPublish Only their copies are checked for damage, since reading all would be slow.
 */
export async function keepSources(
  catalog: Catalog,
  packages: readonly Package[],
  toPublish: readonly Package[],
  { warn, progress }: { warn: Warn; progress?: Progress },
): Promise<void> {
  const { root, registryFolder: folder } = catalog;
  if (!folder) return;
  const due = new Set(namesOf(toPublish));
  // A group package has the CRDs that serve no version too. It may be private by another source.
  const publicParts = packages.flatMap(({ name, slice }) => {
    if (!slice || slice.version) return [];
    const isKept = due.has(name) ? hasIntactCopy : hasCopy;
    const sources = slice.sources.filter((source) => !source.private);
    const crds = slice.crds.filter((crd) => sources.some((source) => source.name === crd.source));
    return [{ slice: { ...slice, sources, crds }, isKept }];
  });
  const uncopied = publicParts.filter((part) =>
    entriesOf(catalog, part).some((digest) => !part.isKept(folder, digest)),
  );
  const { failures } = await sync(catalog, sourcesOf(uncopied), {
    onProgress: progress?.("Fetching"),
  });
  for (const failure of failures) warn(failure);
  keepCopies(
    folder,
    openStore(root),
    uncopied.flatMap((part) => entriesOf(catalog, part)),
  );
}
