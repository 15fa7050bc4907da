import type { Command } from "commander";
import { findRoot } from "../../base/workspace.js";
import { count, fail, inform, warn } from "../terminal/output.js";

const examples = `
Examples:
  crds site --out .cache/site
  crds site cert-manager.io --out .cache/preview`;

/** Adds `crds site`. */
export function registerSite(program: Command): void {
  program
    .command("site")
    .summary("build the catalog's static site")
    .description(
      "Build the catalog's static site: search, a page per kind, and JSON Schemas. It syncs first.",
    )
    .argument("[source or group...]", "only these projects, for a preview (default: everything)")
    .requiredOption("-o, --out <dir>", "the folder to write into")
    .addHelpText("after", examples)
    .action(run);
}

async function run(
  sourcesOrGroups: string[],
  { out }: { out: string },
  command: Command,
): Promise<void> {
  if (!out) command.error("error: --out is empty. Name a folder.");
  const { loadCatalog } = await import("../../checkout/catalog/index.js");
  const { selectSources, sync } = await import("../../checkout/sync/index.js");
  const { buildSite, findGaps, selectGroups } = await import("./site.js");
  const { showProgress } = await import("../terminal/progress.js");

  const catalog = loadCatalog(findRoot());
  const { groups, sources } = selectGroups(catalog, selectSources(catalog, sourcesOrGroups));
  const { failures } = await sync(catalog, sources, { onProgress: showProgress("Fetching") });

  // A site with a group missing would break the addresses that people's editors and pipelines rely on.
  const problems = [...(sourcesOrGroups.length === 0 ? findGaps(catalog) : []), ...failures];
  for (const problem of problems) fail(problem);
  if (problems.length > 0) return inform(`Nothing was written to ${out}.`);

  const { files, bytes } = buildSite(catalog, groups, out, warn);
  inform(
    `${out} holds ${count(groups.length, "group")} in ${count(files, "file")} (${(bytes / 1e6).toFixed(1)} MB).`,
  );
}
