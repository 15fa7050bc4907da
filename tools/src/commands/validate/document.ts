// Checks the objects of one YAML or JSON document against their schemas.

import type { Issue } from "@crds/validate";
import { untemplated } from "../../stages/read/index.js";
import {
  type DocumentText,
  findDuplicateKeys,
  type Locate,
  locatorOf,
  parseWithInt64,
} from "../../stages/yaml/index.js";
import { judge, type Outcome, type Run } from "./judge.js";
import { type Manifest, manifestsIn } from "./manifests.js";
import type { Patch } from "./partial/kustomizations.js";
import { type Finding, type Report, tryReading } from "./report.js";

/** Mistakes that kubectl accepts silently, but does not read as the author meant. */
const misreadings = [
  ["strayByte", "this byte is not UTF-8, and kubectl reads it as U+FFFD. Save the file as UTF-8."],
  ["ignoredContent", "kubectl ignores a document that follows `...`. Put a `---` line above it."],
] as const;

/** Checks every object in a document, and adds the results to the report. */
export async function checkDocument(
  written: DocumentText,
  asPatch: Patch | undefined,
  run: Run,
): Promise<void> {
  const { file } = written;
  const { report, checks } = run;
  const document = tryReading(file, report, () => untemplated(written));
  if (!document) return;
  // Without its Helm actions a CRD has gaps, as a patch has.
  const patch = document === written ? asPatch : { hasTarget: false };
  const values = tryReading(file, report, () => parseWithInt64(document)) ?? [];
  warnOfMisreadings(document, values, report);
  const locate = locatorOf(document, values.length);
  for (const manifest of manifestsIn(values)) {
    if (checks.isSkippedKind(manifest)) {
      report.unchecked.objects++;
      continue;
    }
    const fault = run.supplied.faultOf(document, manifest);
    const faults = fault ? [{ ...fault, keys: fault.path.match(/[^.[\]]+/g) ?? [] }] : [];
    const outcome: Outcome =
      fault?.severity === "error"
        ? { verdict: "invalid", errors: faults }
        : withWarnings(await judge(manifest, file, patch, run), faults);
    const { verdict } = outcome;
    if (verdict !== "skipped") report.objects[verdict]++;
    if (verdict === "invalid" && !checks.variables && !report.mayNeedVariables) {
      report.mayNeedVariables = /\$\{\w/.test(JSON.stringify(manifest.object));
    }
    if (!outcome.errors?.length && !outcome.warnings?.length) continue;
    for (const finding of findingsOf(outcome, manifest, file, locate))
      report.findings.push(finding);
  }
}

function withWarnings(outcome: Outcome, more: readonly Issue<string>[]): Outcome {
  if (more.length === 0) return outcome;
  return { ...outcome, warnings: [...more, ...(outcome.warnings ?? [])] };
}

function findingsOf(
  { errors = [], warnings = [] }: Outcome,
  { keys: start, kind, name }: Manifest,
  file: string,
  locate: Locate,
): Finding[] {
  const placed = [...errors, ...warnings].map(({ keys, path, reason, message }, index) => {
    const severity = index < errors.length ? "error" : "warning";
    const position = locate([...start, ...keys]);
    const finding: Finding = { severity, file, ...position, kind, name, path, reason, message };
    // Issues with the whole object, such as that its rules were not run, go after their causes.
    return { finding, rank: keys.length === 0 ? 1 : 0, line: position.line };
  });
  return placed.sort((a, b) => a.rank - b.rank || a.line - b.line).map(({ finding }) => finding);
}

function warnOfMisreadings(document: DocumentText, values: unknown[], report: Report): void {
  const warn = (
    position: Pick<Finding, "line" | "column">,
    reason: string,
    message: string,
  ): void => {
    const { file } = document;
    report.findings.push({ severity: "warning", file, ...position, path: "", reason, message });
  };
  for (const [misreading, message] of misreadings) {
    const position = document[misreading];
    if (position) warn(position, "Misread", message);
  }
  if (values.length === 0) return;
  for (const { key, position, earlierLine } of findDuplicateKeys(document, values)) {
    const loss = `kubectl drops the value at line ${earlierLine}, and kustomize refuses the file`;
    warn(position, "DuplicateKey", `${JSON.stringify(key)} is written twice: ${loss}. Remove one.`);
  }
}
