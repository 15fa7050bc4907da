import type { Command } from "commander";
import { findRoot } from "../../base/workspace.js";
import { count, fail, inform, warn } from "../terminal/output.js";

/** Adds `crds check`. */
export function registerCheck(program: Command): void {
  program
    .command("check")
    .summary("check the catalog, and that committed files agree with it")
    .description(
      "Check sources, locks and generated packages, offline. Groups in the store are checked in depth.",
    )
    .addHelpText("after", "\nExample:\n  crds sync && crds check")
    .action(run);
}

async function run(): Promise<void> {
  const { loadCatalog } = await import("../../checkout/catalog/index.js");
  const { check } = await import("./check.js");
  const { showProgress } = await import("../terminal/progress.js");

  const catalog = loadCatalog(findRoot());
  const { problems, planned, unsynced } = await check(catalog, {
    warn,
    onProgress: showProgress("Checking"),
  });
  for (const problem of problems) fail(problem);
  const checked = `${count(catalog.sources.size, "source")} and ${count(planned + unsynced, "group")}`;
  inform(`Checked ${checked}: ${count(problems.length, "problem")}.`);
  if (unsynced > 0)
    inform(
      `${count(unsynced, "group")} were held only against the locks; \`crds sync\` lets check go deeper.`,
    );
}
