import type { Command } from "commander";
import { findRoot } from "../../base/workspace.js";
import { count, fail, inform } from "../terminal/output.js";

const examples = `
Examples:
  crds sync
  crds sync argoproj.io cert-manager/cert-manager

With CRDS_GIT_MIRROR set to a folder or URL, only that mirror is contacted.`;

/** Adds `crds sync`. */
export function registerSync(program: Command): void {
  program
    .command("sync")
    .summary("fill the store from the locks")
    .description(
      "Fetch the CRDs and licences that the locks name into the store, and check every digest.",
    )
    .argument("[source or group...]", "what to fetch (default: everything)")
    .addHelpText("after", examples)
    .action(run);
}

async function run(sourcesOrGroups: string[]): Promise<void> {
  const { loadCatalog } = await import("../../checkout/catalog/index.js");
  const { selectSources, sync } = await import("../../checkout/sync/index.js");
  const { showProgress } = await import("../terminal/progress.js");

  const catalog = loadCatalog(findRoot());
  const names = selectSources(catalog, sourcesOrGroups);
  const { fetched, unlocked, bytes, failures } = await sync(catalog, names, {
    onProgress: showProgress("Fetching"),
  });

  for (const name of unlocked)
    inform(`${name} has no lock yet. Run \`crds refresh ${name}\` to make one.`);
  for (const problem of [...(sourcesOrGroups.length === 0 ? catalog.problems : []), ...failures])
    fail(problem);
  const present = names.length - fetched.length - unlocked.length - failures.length;
  const size = `${(bytes / 1e6).toFixed(1)} MB`;
  inform(
    `Fetched ${count(fetched.length, "source")} (${size}); ${present} already stored, ${failures.length} failed.`,
  );
}
