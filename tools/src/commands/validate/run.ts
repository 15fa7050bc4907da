import { existsSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import type { Command } from "commander";
import { inform, print, warn } from "../terminal/index.js";
import { findConfig, isConfigFile, readConfig } from "./config.js";
import { kindMatcher, parseSkippedPath, pathMatcher } from "./filters.js";
import { type ValidateJob, validateInputs } from "./job.js";
import type { Report } from "./report.js";
import { asJunit } from "./reports/junit.js";
import { asAnnotation, asLine } from "./reports/lines.js";
import { asSarif } from "./reports/sarif.js";
import { summaryOf } from "./reports/summary.js";

/** The flags that `crds.config.yaml` can hold too. */
interface Settings {
  fetch?: boolean;
  registry?: string;
  cluster?: boolean;
  context?: string;
  crds?: string[];
  scope?: string[];
  channel?: string;
  kubernetes?: string;
  requireSchemas?: boolean;
  variables?: boolean;
  exclude?: string[];
  skipKind?: string[];
  skipPath?: string[];
}

interface Flags extends Settings {
  config?: string;
  json?: boolean;
  github?: boolean;
  sarif?: boolean;
  junit?: boolean;
}

const flagsOfOneRun = ["config", "json", "github", "sarif", "junit"];

/** Runs `crds validate`. */
export async function run(inputs: string[], flags: Flags, command: Command): Promise<void> {
  const file = flags.config ?? findConfig(process.cwd());
  const options = command.options.filter((option) => !flagsOfOneRun.includes(option.name()));
  const config: Settings = file ? readConfig(file, options) : {};
  const job = jobOf(inputs, flags, config, dirname(file ?? "."));
  if (inputs.includes("-") && job.crds.includes("-")) {
    command.error("error: only one of the inputs and --crds can be -");
  }
  if (flags.registry && !job.fetch) command.error("error: --registry needs --fetch");

  const report = await validateInputs(job);
  const valid = report.findings.every(({ severity }) => severity !== "error");
  if (!valid) process.exitCode = 1;
  printReport(report, valid, flags);
  for (const line of summaryOf(report)) inform(line);
}

/** A flag wins over the file, and a repeatable one adds to it. The file's paths start at `folder`. */
function jobOf(inputs: string[], flags: Settings, config: Settings, folder: string): ValidateJob {
  const { fetch, registry, cluster, context, ...settings } = { ...config, ...flags };
  const all = (key: "scope" | "skipKind" | "skipPath"): string[] => [
    ...(flags[key] ?? []),
    ...(config[key] ?? []),
  ];
  // What is no path from the file's folder may be an address, or a source at a ref.
  const fromFolder = (path: string): string =>
    !isAbsolute(path) && existsSync(join(folder, path)) ? join(folder, path) : path;
  const isMatched = pathMatcher([
    { folder: ".", globs: flags.exclude ?? [] },
    { folder, globs: config.exclude ?? [] },
  ]);
  return {
    inputs,
    crds: [...(flags.crds ?? []), ...(config.crds ?? []).map(fromFolder)],
    cluster: cluster || context ? { context } : undefined,
    scopes: [...new Set([...all("scope").map((name) => name.replace(/^@?/, "@")), "@crds"])],
    channel: settings.channel,
    project: process.cwd(),
    fetch: fetch ? { registry } : undefined,
    kubernetes: settings.kubernetes,
    requireSchemas: settings.requireSchemas ?? false,
    variables: settings.variables ?? false,
    isExcluded: (path) => isConfigFile(path) || isMatched(path),
    isSkippedKind: kindMatcher(all("skipKind")),
    skippedPaths: all("skipPath").map(parseSkippedPath),
    warn,
  };
}

function printReport(report: Report, valid: boolean, flags: Flags): void {
  const { objects, findings } = report;
  if (flags.json) {
    const skipped = [...report.skipped.values()];
    const hasUnchecked = report.unchecked.objects + report.unchecked.values > 0;
    const unchecked = hasUnchecked ? report.unchecked : undefined;
    print(JSON.stringify({ format: 1, valid, objects, findings, skipped, unchecked }, null, 2));
  } else if (flags.sarif) {
    print(JSON.stringify(asSarif(report), null, 2));
  } else if (flags.junit) {
    print(asJunit(report));
  } else if (flags.github) {
    // This avoids `print`, which would break up the leading `::`.
    for (const finding of findings) process.stdout.write(`${asAnnotation(finding)}\n`);
  } else {
    for (const finding of findings) print(asLine(finding));
  }
}
