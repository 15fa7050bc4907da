import { resolve } from "node:path";
import { type Command, Option } from "commander";
import { writeAtomically } from "../../base/files.js";
import { findRoot } from "../../base/workspace.js";
import { count, fail, inform, print, warn } from "../terminal/output.js";
import type { Report } from "./report.js";

interface Flags {
  readonly to?: string;
  readonly regenerate?: boolean;
  readonly since?: string;
  readonly build?: boolean;
  readonly report?: string;
}

/** Adds `crds refresh`. */
export function registerRefresh(program: Command): void {
  program
    .command("refresh")
    .summary("follow upstream, and write locks, packages and changesets")
    .description(
      "Follow each source's releases, and write its lock, its packages' manifests and their changesets. " +
        "A source that fails keeps its lock, and stops no other.",
    )
    .argument("[source...]", "<owner>/<repo>, or a group for its sources (default: all)")
    .option("--to <ref>", "lock one source at this tag, branch or commit, even an older one")
    .addOption(
      new Option(
        "--regenerate",
        "leave the locks alone, and apply a change of the generator",
      ).conflicts("to"),
    )
    .addOption(
      new Option(
        "--since <commit>",
        "take the sources whose files changed since this commit",
      ).conflicts("to"),
    )
    .option("--build", "build the packages that changed, and compile their types")
    .option("--report <file>", "write the result as Markdown, for a pull request")
    .addHelpText("after", "\nExample:\n  crds refresh cert-manager/cert-manager")
    .action(run);
}

async function run(named: string[], flags: Flags, command: Command): Promise<void> {
  const { to, regenerate, since } = flags;
  if (to !== undefined && (named.length !== 1 || !named[0]?.includes("/"))) {
    command.error(
      "error: --to needs exactly one source, as in: crds refresh <owner>/<repo> --to v1.2.3",
    );
  }
  if (since !== undefined && named.length > 0)
    command.error("error: give either sources or --since, not both");
  const [{ refresh }, review, { formatReport }, { showProgress: progress }] = await Promise.all([
    import("./refresh.js"),
    import("./review.js"),
    import("./report.js"),
    import("../terminal/progress.js"),
  ]);

  const root = findRoot();
  const sources = since === undefined ? named : await review.sourcesChangedSince(root, since);
  if (since !== undefined && sources.length === 0)
    return inform(`No source file has changed since ${since}.`);
  const refreshed = await refresh(root, sources, { to, regenerate, progress });
  const unbuilt = flags.build ? await review.buildAndCompile(refreshed, progress) : [];
  const report = review.reportOf({ ...refreshed, failures: [...refreshed.failures, ...unbuilt] });
  show(report);
  if (flags.report) writeAtomically(resolve(flags.report), formatReport(report));
}

function show({ outcomes, changesets, added, dropped, warnings, failures }: Report): void {
  const moved = outcomes.filter((outcome) => outcome.status === "moved");
  for (const { source, before, after } of moved) {
    print(
      [source, [...new Set([before?.ref, after.ref])].filter(Boolean).join(" -> ")]
        .filter(Boolean)
        .join("  "),
    );
  }
  for (const { name } of added) print(`new      ${name}`);
  for (const { name, bump } of changesets) print(`${bump.padEnd(7)}  ${name}`);
  for (const name of dropped) print(`dropped  ${name}`);
  for (const warning of warnings) warn(warning);
  for (const failure of failures) fail(failure);

  const failed = outcomes.filter(({ status }) => status === "failed").length;
  const followed = `${count(outcomes.length, "source")}: ${moved.length} moved, ${failed} failed. `;
  inform(`${outcomes.length > 0 ? followed : ""}${count(changesets.length, "changeset")} pending.`);
}
