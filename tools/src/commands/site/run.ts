import type { Command } from "commander";
import { findRoot } from "../../base/workspace.js";
import { loadCatalog } from "../../checkout/catalog/index.js";
import { catalogProblems } from "../../checkout/packages/index.js";
import { selectSources, sync } from "../../checkout/sync/index.js";
import { count, fail, inform, showProgress, warn } from "../terminal/index.js";
import { buildSite, selectGroups } from "./site.js";

/** Runs `crds site`. */
export async function run(
  sourcesOrGroups: string[],
  { out }: { out: string },
  command: Command,
): Promise<void> {
  if (!out) command.error("error: --out is empty. Name a folder.");

  const catalog = loadCatalog(findRoot());
  const { groups, sources } = selectGroups(catalog, selectSources(catalog, sourcesOrGroups));
  const { failures } = await sync(catalog, sources, { onProgress: showProgress("Fetching") });

  // A site with a group missing would break the addresses that people's editors and pipelines rely
  // on.
  const problems = [...(sourcesOrGroups.length === 0 ? catalogProblems(catalog) : []), ...failures];
  for (const problem of problems) fail(problem);
  if (problems.length > 0) return inform(`Nothing was written to ${out}.`);

  const { files, bytes } = buildSite(catalog, groups, out, warn);
  const size = `${(bytes / 1e6).toFixed(1)} MB`;
  inform(`${out} holds ${count(groups.length, "group")} in ${count(files, "file")} (${size}).`);
}
