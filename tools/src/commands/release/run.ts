import type { Command } from "commander";
import { findRoot } from "../../base/workspace.js";
import { count, fail, inform, print, showProgress, warn } from "../terminal/index.js";
import type { Share } from "./build.js";
import { folderOf, type ReleaseOptions } from "./plan.js";
import { buildShare, planRelease, release, versionPackages } from "./release.js";
import type { Summary } from "./summary.js";

interface Flags extends Omit<ReleaseOptions, "sourcesOrGroups" | "warn" | "progress"> {
  readonly dryRun?: boolean;
  readonly versionOnly?: boolean;
  readonly share?: Share;
}

/** Runs `crds release`. */
export async function run(
  sourcesOrGroups: string[],
  { dryRun, versionOnly, share, ...flags }: Flags,
  command: Command,
): Promise<void> {
  const isForNpm = flags.trusted || flags.first || flags.trustAgain || flags.provenance;
  if (isForNpm && folderOf(flags.registry)) {
    command.error(
      "error: --trusted, --first, --trust-again and --provenance need a registry's URL",
    );
  }

  const root = findRoot();
  const options = { ...flags, sourcesOrGroups, warn, progress: showProgress };
  if (versionOnly) {
    for (const failure of await versionPackages(root, options)) warn(failure);
  } else if (share) {
    const { executed, cached, failures } = await buildShare(root, share, options);
    for (const failure of failures) fail(failure);
    inform(`Built ${count(executed.length, "package")}, and found ${cached.length} in the cache.`);
  } else {
    report(await (dryRun ? planRelease : release)(root, options), dryRun);
  }
}

function report(summary: Summary, dryRun = false): void {
  const [published, deprecated, trusted] = dryRun
    ? ["Would publish", "Would deprecate", "Would trust the workflow with"]
    : ["Published", "Deprecated", "Trusted the workflow with"];
  const lists: [string, readonly string[]][] = [
    [published, summary.published],
    [deprecated, summary.deprecated],
    [trusted, summary.trusted],
    ["Pending, until the registry has scanned them", summary.pending],
    ["Left for a later release", summary.left],
    ["New, for a maintainer to create with `crds release --first`", summary.toCreate],
    ["Dropped, for a maintainer to deprecate with `crds release --first`", summary.toDeprecate],
  ];
  for (const [title, items] of lists) {
    if (items.length > 0) print([`${title}:`, ...items.map((item) => `  ${item}`)].join("\n"));
  }
  for (const note of summary.notes) inform(note);
  for (const failure of summary.failures) fail(failure);
  const { length } = summary.published;
  inform(`${published} ${length > 0 ? count(length, "package") : "nothing"}.`);
}
