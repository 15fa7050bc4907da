import type { Command } from "commander";
import { count, inform, print, warn } from "../terminal/index.js";
import { asAnnotation, asLine } from "./format.js";
import { validateInputs } from "./job.js";
import type { Report } from "./report.js";

interface Flags {
  crds?: string[];
  scope?: string[];
  requireSchemas?: boolean;
  json?: boolean;
  github?: boolean;
}

/** Runs `crds validate`. */
export async function run(inputs: string[], flags: Flags, command: Command): Promise<void> {
  const { crds = [], scope = [], requireSchemas = false } = flags;
  const malformed = scope.find((name) => !/^@?\w[-\w.]*$/.test(name));
  if (malformed !== undefined) {
    command.error(`error: --scope takes an npm scope such as @acme, not "${malformed}"`);
  }
  if (inputs.includes("-") && crds.includes("-")) {
    command.error("error: only one of the inputs and --crds can be -");
  }
  const scopes = [...scope.map((name) => name.replace(/^@?/, "@")), "@crds"];

  const report = await validateInputs({
    inputs,
    crds,
    scopes,
    project: process.cwd(),
    requireSchemas,
    warn,
  });
  const valid = report.findings.every(({ severity }) => severity !== "error");
  if (!valid) process.exitCode = 1;

  if (flags.json) {
    print(JSON.stringify({ format: 1, valid, ...report }, null, 2));
  } else if (flags.github) {
    // This avoids `print`, which would break up the leading `::`.
    for (const finding of report.findings) process.stdout.write(`${asAnnotation(finding)}\n`);
  } else {
    for (const finding of report.findings) print(asLine(finding));
  }
  summarize(report);
}

function summarize({ objects: { valid, invalid, skipped, other }, skipped: kinds }: Report): void {
  for (const { apiVersion, kind, objects, package: name, installed } of kinds) {
    const remedy = installed
      ? `${name} has no such kind. Check the spelling, upgrade it`
      : `Install ${name}`;
    const subject = `${apiVersion} ${kind} (${count(objects, "object")})`;
    inform(`No schema for ${subject}. ${remedy}, or pass its CRD to --crds.`);
  }
  const rest = [
    skipped > 0 && `${skipped} skipped for want of a schema`,
    other > 0 && `${other} not custom resources`,
  ];
  const parts = [`${valid} valid`, `${invalid} invalid`, ...rest].filter(Boolean);
  inform(`${count(valid + invalid + skipped + other, "object")}: ${parts.join(", ")}.`);
}
