// Checks the objects of one YAML or JSON document against their schemas.

import { validate } from "@crds/validate";
import {
  type DocumentText,
  type Locate,
  locatorOf,
  parseWithInt64,
} from "../../stages/yaml/index.js";
import { classify } from "./classify.js";
import { type Manifest, manifestsIn } from "./manifests.js";
import { addSkipped, type Finding, type Report, tryReading } from "./report.js";
import type { Schemas } from "./schemas.js";
import type { Supplied } from "./supplied.js";

/** What the checks of all documents share. */
export interface Run {
  readonly requireSchemas: boolean;
  readonly schemas: Schemas;
  readonly supplied: Supplied;
  readonly report: Report;
}

/** Mistakes that kubectl accepts silently, but does not read as the author meant. */
const misreadings = [
  ["strayByte", "this byte is not UTF-8, and kubectl reads it as U+FFFD. Save the file as UTF-8."],
  ["ignoredContent", "kubectl ignores a document that follows `...`. Put a `---` line above it."],
] as const;

/** Checks every object in a document, and adds the results to the report. */
export async function checkDocument(document: DocumentText, run: Run): Promise<void> {
  for (const [misreading, message] of misreadings) {
    const position = document[misreading];
    if (!position) continue;
    const { file } = document;
    run.report.findings.push({
      severity: "warning",
      file,
      ...position,
      path: "",
      reason: "Misread",
      message,
    });
  }
  const values =
    (await tryReading(document.file, run.report, () => parseWithInt64(document))) ?? [];
  const locate = locatorOf(document, values.length);
  for (const manifest of manifestsIn(values)) await checkManifest(manifest, document, locate, run);
}

async function checkManifest(
  manifest: Manifest,
  document: DocumentText,
  locate: Locate,
  run: Run,
): Promise<void> {
  const { file } = document;
  const { object, kind, name } = manifest;
  const { objects, findings } = run.report;
  const findingOf = (
    severity: Finding["severity"],
    keys: readonly (string | number)[],
    issue: Pick<Finding, "path" | "reason" | "message">,
  ): Finding => {
    const { path, reason, message } = issue;
    return {
      severity,
      file,
      ...locate([...manifest.keys, ...keys]),
      kind,
      name,
      path,
      reason,
      message,
    };
  };
  const refuse = (path: string, reason: string, message: string): void => {
    findings.push(findingOf("error", [path], { path, reason, message }));
  };

  const type = await classify(manifest, file, run.schemas);
  if (type === "other") {
    const fault = run.supplied.faultOf(document, manifest);
    objects[fault?.severity === "error" ? "invalid" : "other"]++;
    if (fault) findings.push(findingOf(fault.severity, fault.path.match(/[^.[\]]+/g) ?? [], fault));
    return;
  }
  if ("message" in type) {
    objects.invalid++;
    return refuse(type.path, type.reason, type.message);
  }

  const found = await run.schemas.lookUp(type.apiVersion, type.kind);
  if ("refusal" in found) {
    objects.invalid++;
    refuse(found.field, "NotServed", found.refusal);
  } else if ("schema" in found) {
    const { valid, issues, unchecked } = validate(found.schema, object);
    objects[valid ? "valid" : "invalid"]++;
    const placed = [...issues, ...unchecked].map((issue, index) => ({
      finding: findingOf(index < issues.length ? "error" : "warning", issue.keys, issue),
      // Issues with the whole object, such as that its rules were not run, go after their causes.
      rank: issue.keys.length === 0 ? 1 : 0,
    }));
    placed.sort((a, b) => a.rank - b.rank || (a.finding.line ?? 0) - (b.finding.line ?? 0));
    for (const { finding } of placed) findings.push(finding);
  } else {
    addSkipped({ ...type, ...found, objects: 1 }, run.report);
    if (run.requireSchemas) {
      refuse("kind", "NoSchema", `there is no schema for ${type.apiVersion} ${kind}`);
    }
  }
}
