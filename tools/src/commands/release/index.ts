import { type Command, InvalidArgumentError, Option } from "commander";
import { findRoot } from "../../base/workspace.js";
import { count, fail, inform, print, warn } from "../terminal/output.js";
import type { Share } from "./build.js";
import type { ReleaseOptions, Summary } from "./release.js";

interface Flags extends Omit<ReleaseOptions, "warn" | "progress"> {
  readonly dryRun?: boolean;
  readonly versionOnly?: boolean;
  readonly share?: Share;
}

/** Adds `crds release`. */
export function registerRelease(program: Command): void {
  const option = (flags: string, description: string, ...conflicts: string[]): Option =>
    new Option(flags, description).conflicts(conflicts);
  program
    .command("release")
    .summary("build and publish what the registry lacks")
    .description(
      "Apply the changesets and commit the new versions. Then build, publish and tag what the registry lacks, and " +
        "deprecate what has left the catalog. It can be stopped at any point and run again.",
    )
    .option("--dry-run", "print the plan, and change nothing")
    .option("--registry <url>", "the registry, if not the one that .npmrc names for the scope")
    .option("--push", "push the new versions to origin before publishing, and the tags after")
    .option("--provenance", "attest where each package was built (in GitHub Actions)")
    .option(
      "--trusted",
      "for trusted publishing: list new and dropped packages, and leave them to --first",
    )
    .addOption(
      option(
        "--first",
        "publish only new packages, have npm trust the workflow, and deprecate",
        "trusted",
      ),
    )
    .addOption(option("--version-only", "stop after the commit", "dryRun", "share"))
    .addOption(
      option(
        "--share <i/n>",
        "only build one of n shares, for the remote cache",
        "dryRun",
      ).argParser(parseShare),
    )
    .addHelpText("after", "\nExample:\n  crds release --dry-run --registry http://localhost:4873")
    .action(run);
}

async function run({ dryRun, versionOnly, share, ...flags }: Flags): Promise<void> {
  const [jobs, { showProgress }] = await Promise.all([
    import("./release.js"),
    import("../terminal/progress.js"),
  ]);
  const root = findRoot();
  const options = { ...flags, warn, progress: showProgress };
  if (versionOnly) {
    for (const failure of await jobs.versionPackages(root, options)) warn(failure);
  } else if (share) {
    const { executed, cached, failures } = await jobs.buildShare(root, share, options);
    for (const failure of failures) fail(failure);
    inform(`Built ${count(executed.length, "package")}, and found ${cached.length} in the cache.`);
  } else {
    report(await (dryRun ? jobs.planRelease : jobs.release)(root, options), dryRun);
  }
}

function report(
  { publish, deprecate, left, forMaintainer, failures }: Summary,
  dryRun = false,
): void {
  const [published, deprecated] = dryRun
    ? ["Would publish", "Would deprecate"]
    : ["Published", "Deprecated"];
  const lists: [string, readonly string[]][] = [
    [published, publish],
    [deprecated, deprecate],
    ["Left for a later release", left],
    ["New, for a maintainer to publish with `crds release --first`", forMaintainer.create],
    ["Dropped, for a maintainer to deprecate with `crds release --first`", forMaintainer.deprecate],
  ];
  for (const [title, items] of lists) {
    if (items.length > 0) print([`${title}:`, ...items.map((item) => `  ${item}`)].join("\n"));
  }
  for (const failure of failures) fail(failure);
  inform(
    publish.length > 0
      ? `${published} ${count(publish.length, "package")}.`
      : `${published} nothing.`,
  );
}

function parseShare(text: string): Share {
  const [index = 0, of = 0] = /^\d+\/\d+$/.test(text) ? text.split("/").map(Number) : [];
  if (index >= 1 && index <= of) return { index, of };
  throw new InvalidArgumentError("Write 2/4 for the second of four shares.");
}
