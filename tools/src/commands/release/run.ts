import { findRoot } from "../../base/workspace.js";
import { count, fail, inform, print, showProgress, warn } from "../terminal/index.js";
import type { Share } from "./build.js";
import {
  buildShare,
  planRelease,
  type ReleaseOptions,
  release,
  type Summary,
  versionPackages,
} from "./release.js";

interface Flags extends Omit<ReleaseOptions, "warn" | "progress"> {
  readonly dryRun?: boolean;
  readonly versionOnly?: boolean;
  readonly share?: Share;
}

/** Runs `crds release`. */
export async function run({ dryRun, versionOnly, share, ...flags }: Flags): Promise<void> {
  const root = findRoot();
  const options = { ...flags, warn, progress: showProgress };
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
