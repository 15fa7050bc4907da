import type { Warn } from "../../base/problem.js";
import type { Progress } from "../../base/progress.js";
import type { Catalog } from "../../checkout/catalog/index.js";
import { entriesOf, type Package, sourcesOf } from "../../checkout/packages/index.js";
import { hasCopy, keepCopies } from "../../checkout/registry/index.js";
import { openStore } from "../../checkout/store/index.js";
import { sync } from "../../checkout/sync/index.js";

/**
 * Copies the CRDs and licences of the public sources among these packages into the catalog's
 * registry folder, if it has one.
 */
export async function keepSources(
  catalog: Catalog,
  packages: readonly Package[],
  { warn, progress }: { warn: Warn; progress?: Progress },
): Promise<void> {
  const { root, registryFolder: folder } = catalog;
  if (!folder) return;
  // A group package has the CRDs that serve no version too. It may be private by another source.
  const publicParts = packages.flatMap(({ slice }) => {
    if (!slice || slice.version) return [];
    const sources = slice.sources.filter((source) => !source.private);
    const crds = slice.crds.filter((crd) => sources.some(({ name }) => name === crd.source));
    return [{ slice: { ...slice, sources, crds } }];
  });
  const uncopied = publicParts.filter((part) =>
    entriesOf(catalog, part).some((digest) => !hasCopy(folder, digest)),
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
