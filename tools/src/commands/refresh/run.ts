import { resolve } from "node:path";
import type { Command } from "commander";
import { writeAtomically } from "../../base/files.js";
import { findRoot } from "../../base/workspace.js";
import { checkFolder } from "../../checkout/registry/index.js";
import { count, fail, inform, print, showProgress, warn } from "../terminal/index.js";
import { refresh } from "./refresh.js";
import { formatReport, type Report } from "./report.js";
import { buildAndCompile, reportOf, sourcesChangedSince } from "./review.js";

interface Flags {
  readonly to?: string;
  readonly regenerate?: boolean;
  readonly holdLicenses?: boolean;
  readonly registry?: string;
  readonly since?: string;
  readonly build?: boolean;
  readonly report?: string;
}

/** Runs `crds refresh`. */
export async function run(named: string[], flags: Flags, command: Command): Promise<void> {
  const { to, regenerate, holdLicenses, registry, since } = flags;
  if (to !== undefined && (named.length !== 1 || !named[0]?.includes("/"))) {
    command.error(
      "error: --to needs exactly one source, as in: crds refresh <owner>/<repo> --to v1.2.3",
    );
  }
  if (since !== undefined && named.length > 0) {
    command.error("error: give either sources or --since, not both");
  }

  if (registry !== undefined) checkFolder(registry);
  const root = findRoot();
  const sources = since === undefined ? named : await sourcesChangedSince(root, since);
  if (since !== undefined && sources.length === 0) {
    return inform(`No source file has changed since ${since}.`);
  }
  const options = { to, regenerate, holdLicenses, registry, progress: showProgress };
  const refreshed = await refresh(root, sources, options);
  const unbuilt = flags.build ? await buildAndCompile(refreshed, showProgress) : [];
  const report = reportOf({ ...refreshed, failures: [...refreshed.failures, ...unbuilt] });
  printReport(report);
  if (flags.report) writeAtomically(resolve(flags.report), formatReport(report));
}

function printReport({ outcomes, changesets, added, dropped, warnings, failures }: Report): void {
  const moved = outcomes.filter((outcome) => outcome.status === "moved");
  for (const { source, before, after } of moved) {
    const refs = [...new Set([before?.ref, after.ref])].filter(Boolean).join(" -> ");
    print(refs ? `${source}  ${refs}` : source);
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
