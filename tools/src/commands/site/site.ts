// `crds site`: the catalog as static pages and JSON Schemas.
import { join } from "node:path";
import { readIfExists } from "../../base/files.js";
import { groupIdOf } from "../../base/group-id.js";
import { groupBy } from "../../base/json.js";
import type { Warn } from "../../base/problem.js";
import { type Catalog, npmrcLine } from "../../checkout/catalog/index.js";
import { readLedger } from "../../checkout/ledger/index.js";
import {
  expectedGroups,
  generatedFolder,
  listPackages,
  loadGroup,
  searchEntriesOf,
} from "../../checkout/packages/index.js";
import { readPackument, servedFiles } from "../../checkout/registry/index.js";
import { openStore } from "../../checkout/store/index.js";
import type { PackagePlan } from "../../stages/plan/index.js";
import { parseChangelog } from "./changelog.js";
import { commonFiles, groupFiles, type SiteFile } from "./files.js";
import { type History, showGroup } from "./group.js";
import { type Written, writeSite } from "./output.js";

/** Returns the groups in which these sources have a CRD, and every source of those groups. */
export function selectGroups(
  catalog: Catalog,
  sources: readonly string[],
): { groups: string[]; sources: string[] } {
  const chosen = [...expectedGroups(catalog).groups.values()].filter((facts) =>
    facts.sources.some(({ name }) => sources.includes(name)),
  );
  const needed = chosen.flatMap((facts) => facts.sources.map(({ name }) => name));
  return { groups: chosen.map(groupIdOf), sources: [...new Set(needed)] };
}

/**
 * Writes the site of some groups into a folder. The store must hold their CRDs.
 * @param address Where the site will be, if that is known. The registry folder needs it.
 */
export function buildSite(
  catalog: Catalog,
  groups: readonly string[],
  out: string,
  warn: Warn,
  address?: string,
): Written {
  return writeSite(out, siteFiles(catalog, groups, warn, address));
}

function* siteFiles(
  catalog: Catalog,
  groups: readonly string[],
  warn: Warn,
  address: string | undefined,
): Generator<SiteFile> {
  const { root, locks, settings, registryFolder } = catalog;
  if (registryFolder && address) {
    for (const [path, content] of servedFiles(registryFolder, `${address}npm/`)) {
      yield [`npm/${path}`, content];
    }
  }
  const npmrc = address && npmrcLine(settings.scope, address);
  const shown = new Set(groups);
  const entries = searchEntriesOf(catalog).filter((entry) => shown.has(groupIdOf(entry)));
  yield* commonFiles(entries, npmrc);

  const store = openStore(root);
  const versions = new Map(
    listPackages(root).map(({ folder, npmVersion }) => [folder, npmVersion]),
  );
  const historyOf = ({ name, folder, group, channel }: PackagePlan): History => ({
    distTags: distTagsOf(catalog, groupIdOf({ group, channel }), name),
    npmVersion: versions.get(folder),
    releases: parseChangelog(
      readIfExists(join(root, generatedFolder, folder, "CHANGELOG.md")) ?? "",
    ),
  });
  const entriesByGroup = groupBy(entries, ({ group, builtIn }) => groupIdOf({ group, builtIn }));
  for (const id of groups) {
    const input = loadGroup(catalog, store, id);
    yield* groupFiles(
      showGroup(input, locks, historyOf, entriesByGroup.get(input.group)),
      warn,
      npmrc,
    );
  }
}

/** Returns a package's upstream tags. With a registry folder, they are only those that work there. */
function distTagsOf(catalog: Catalog, group: string, name: string): History["distTags"] {
  const { registryFolder } = catalog;
  if (!registryFolder) return readLedger(catalog, group)?.packages[name]?.tags;
  const { latest: _latest, ...tags } = readPackument(registryFolder, name)?.["dist-tags"] ?? {};
  return tags;
}
