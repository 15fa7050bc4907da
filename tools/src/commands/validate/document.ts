// Checks the objects of one YAML or JSON document against their schemas.

import type { Issue } from "@crds/validate";
import {
  type DocumentText,
  findDuplicateKeys,
  type Locate,
  locatorOf,
  parseWithInt64,
} from "../../stages/yaml/index.js";
import { classify } from "./classify.js";
import { type Manifest, manifestsIn } from "./manifests.js";
import { type Allowances, checkObject, hasUnknownType } from "./partial/check.js";
import type { Patch } from "./partial/kustomizations.js";
import { addSkipped, type Finding, type Report, tryReading } from "./report.js";
import type { LookUp } from "./schemas/look-up.js";
import type { Supplied } from "./schemas/supplied.js";

/** How strictly objects are checked. */
export interface Checks extends Allowances {
  /** Whether a custom resource without a schema is an error. */
  readonly requireSchemas: boolean;
  readonly isSkippedKind: (manifest: Manifest) => boolean;
}

/** What the checks of all documents share. */
export interface Run {
  readonly checks: Checks;
  readonly lookUp: LookUp;
  readonly supplied: Supplied;
  readonly report: Report;
}

/** What became of one object. */
interface Outcome {
  readonly verdict: "valid" | "invalid" | "skipped" | "other";
  readonly errors?: readonly Issue<string>[];
  readonly warnings?: readonly Issue<string>[];
}

/** Mistakes that kubectl accepts silently, but does not read as the author meant. */
const misreadings = [
  ["strayByte", "this byte is not UTF-8, and kubectl reads it as U+FFFD. Save the file as UTF-8."],
  ["ignoredContent", "kubectl ignores a document that follows `...`. Put a `---` line above it."],
] as const;

/** Checks every object in a document, and adds the results to the report. */
export async function checkDocument(
  document: DocumentText,
  patch: Patch | undefined,
  run: Run,
): Promise<void> {
  const { file } = document;
  const { report, checks } = run;
  const values = tryReading(file, report, () => parseWithInt64(document)) ?? [];
  warnOfMisreadings(document, values, report);
  const locate = locatorOf(document, values.length);
  for (const manifest of manifestsIn(values)) {
    if (checks.isSkippedKind(manifest)) {
      report.unchecked.objects++;
      continue;
    }
    const outcome = await judge(manifest, document, patch, run);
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

async function judge(
  manifest: Manifest,
  document: DocumentText,
  patch: Patch | undefined,
  { checks, lookUp, supplied, report }: Run,
): Promise<Outcome> {
  const refuse = (path: string, reason: string, message: string): Outcome =>
    // kustomize ignores the `apiVersion` and `kind` of a patch that has a target.
    patch?.hasTarget
      ? { verdict: "other" }
      : { verdict: "invalid", errors: [issueAt(path, reason, message)] };

  const type = classify(manifest, document.file);
  if (type === "other" || hasUnknownType(manifest, checks)) return { verdict: "other" };
  if ("message" in type) return refuse(type.path, type.reason, type.message);

  const found = await lookUp(type.apiVersion, type.kind);
  if (found === "built-in") {
    const fault = supplied.faultOf(document, manifest);
    if (!fault) return { verdict: "other" };
    const issues = [{ ...fault, keys: fault.path.match(/[^.[\]]+/g) ?? [] }];
    return fault.severity === "error"
      ? { verdict: "invalid", errors: issues }
      : { verdict: "other", warnings: issues };
  }
  if ("refusal" in found) return refuse(found.field, "NotServed", found.refusal);
  if ("schema" in found) {
    const result = checkObject(found.schema, manifest, patch !== undefined, checks);
    report.unchecked.values += result.unknownValues;
    return { verdict: result.errors.length > 0 ? "invalid" : "valid", ...result };
  }
  addSkipped({ ...type, ...found }, report);
  const message = `there is no schema for ${type.apiVersion} ${type.kind}`;
  const errors = checks.requireSchemas ? [issueAt("kind", "NoSchema", message)] : [];
  return { verdict: "skipped", errors };
}

function issueAt(field: string, reason: string, message: string): Issue<string> {
  return { keys: [field], path: field, reason, message };
}
