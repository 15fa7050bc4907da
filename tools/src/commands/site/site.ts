// `crds site`: the catalog as static pages and JSON Schemas.
import { join } from "node:path";
import { readIfExists } from "../../base/files.js";
import type { Warn } from "../../base/problem.js";
import type { Catalog } from "../../checkout/catalog/index.js";
import {
  expectedGroups,
  generatedFolder,
  listPackages,
  loadGroup,
  searchEntriesOf,
} from "../../checkout/packages/index.js";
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
  return { groups: chosen.map(({ group }) => group), sources: [...new Set(needed)] };
}

/** Writes the site of some groups into a folder. The store must hold their CRDs. */
export function buildSite(
  catalog: Catalog,
  groups: readonly string[],
  out: string,
  warn: Warn,
): Written {
  return writeSite(out, siteFiles(catalog, groups, warn));
}

function* siteFiles(catalog: Catalog, groups: readonly string[], warn: Warn): Generator<SiteFile> {
  const { root, locks } = catalog;
  const entries = searchEntriesOf(catalog).filter(({ group }) => groups.includes(group));
  yield* commonFiles(entries);

  const store = openStore(root);
  const versions = new Map(
    listPackages(root).map(({ folder, npmVersion }) => [folder, npmVersion]),
  );
  const historyOf = ({ folder }: PackagePlan): History => ({
    npmVersion: versions.get(folder),
    releases: parseChangelog(
      readIfExists(join(root, generatedFolder, folder, "CHANGELOG.md")) ?? "",
    ),
  });
  for (const group of groups) {
    yield* groupFiles(showGroup(loadGroup(catalog, store, group), locks, historyOf), warn);
  }
}
