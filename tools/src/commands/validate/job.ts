import { validate } from "@crds/validate";
import { Problem } from "../../base/problem.js";
import {
  type DocumentText,
  type Locate,
  locatorOf,
  parseWithInt64,
  splitDocuments,
} from "../../stages/yaml/index.js";
import { type Input, inputsAt, isReadFailure } from "../inputs/index.js";
import { classify } from "./classify.js";
import { type Manifest, manifestsIn } from "./manifests.js";
import { openSchemas, type SchemaSources, type Schemas } from "./schemas.js";
import { readSupplied, type Supplied } from "./supplied.js";

/** What to check, and against what. */
export interface ValidateJob extends SchemaSources {
  /** Files, folders, or `-` for standard input. */
  readonly inputs: readonly string[];
  /** Whether a custom resource without a schema is an error. */
  readonly requireSchemas: boolean;
}

/** A problem with an object or an unreadable file. A warning marks what could not be checked. */
export interface Finding {
  readonly severity: "error" | "warning";
  readonly file: string;
  readonly line?: number;
  readonly column?: number;
  readonly kind?: string;
  readonly name?: string;
  readonly path: string;
  readonly reason: string;
  readonly message: string;
}

/** The objects of one kind for which there was no schema. */
export interface Skipped {
  readonly apiVersion: string;
  readonly kind: string;
  /** The name that the package of their group would have. */
  readonly package: string;
  /** Whether that package is installed, which means that it lacks the kind. */
  readonly installed: boolean;
  objects: number;
}

/** The outcome of a job. */
export interface Report {
  /** `other` counts Kubernetes' built-in kinds and what is no Kubernetes object. */
  readonly objects: { valid: number; invalid: number; skipped: number; other: number };
  readonly findings: Finding[];
  readonly skipped: Skipped[];
}

interface Run {
  readonly job: ValidateJob;
  readonly schemas: Schemas;
  readonly supplied: Supplied;
  readonly report: Report;
}

/** Checks every object of every input. What cannot be read becomes a finding, and the rest is still checked. */
export async function validateInputs(job: ValidateJob): Promise<Report> {
  const report: Report = {
    objects: { valid: 0, invalid: 0, skipped: 0, other: 0 },
    findings: [],
    skipped: [],
  };
  const inputs = await distinctInputs(job.inputs, report);
  const supplied = await readSupplied(inputs);
  const run: Run = { job, schemas: await openSchemas(job, supplied.crds), supplied, report };
  for (const { file, read } of inputs) {
    const documents = await reading(file, report, async () => splitDocuments(await read(), file));
    for (;;) {
      const next = await reading(file, report, () => documents?.next());
      if (!next || next.done) break;
      await checkDocument(next.value, run);
    }
  }
  return report;
}

/** Lists each input file once, under the first path that leads to it. */
async function distinctInputs(paths: readonly string[], report: Report): Promise<Input[]> {
  const inputs = new Map<string, Input>();
  for (const path of paths) {
    for (const input of (await reading(path, report, () => inputsAt(path))) ?? []) {
      if (!inputs.has(input.identity)) inputs.set(input.identity, input);
    }
  }
  return [...inputs.values()];
}

/** Runs one step of reading an input, and turns its failure into a finding. */
async function reading<T>(
  file: string,
  report: Report,
  step: () => T | Promise<T>,
): Promise<T | undefined> {
  try {
    return await step();
  } catch (error) {
    if (!isReadFailure(error)) throw error;
    const problem = error instanceof Problem ? error : undefined;
    const { line, column = 1 } = problem?.place ?? {};
    report.findings.push({
      severity: "error",
      file,
      ...(line && { line, column }),
      path: "",
      reason: "Unreadable",
      message: problem ? `${problem.reason}. ${problem.remedy}` : error.message,
    });
    return undefined;
  }
}

/** Mistakes that kubectl accepts silently, but does not read as the author meant. */
const misreadings = [
  ["strayByte", "this byte is not UTF-8, and kubectl reads it as U+FFFD. Save the file as UTF-8."],
  ["ignoredContent", "kubectl ignores a document that follows `...`. Put a `---` line above it."],
] as const;

async function checkDocument(document: DocumentText, run: Run): Promise<void> {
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
  const values = (await reading(document.file, run.report, () => parseWithInt64(document))) ?? [];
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
    skip({ ...type, ...found, objects: 1 }, run.report);
    if (run.job.requireSchemas)
      refuse("kind", "NoSchema", `there is no schema for ${type.apiVersion} ${kind}`);
  }
}

function skip(entry: Skipped, { objects, skipped }: Report): void {
  objects.skipped++;
  const earlier = skipped.find(
    ({ apiVersion, kind }) => apiVersion === entry.apiVersion && kind === entry.kind,
  );
  if (earlier) earlier.objects++;
  else skipped.push(entry);
}
