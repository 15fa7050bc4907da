// Gives the verdict on one object.
import type { Issue } from "@crds/validate";
import { classify } from "./classify.js";
import { checkCrd, isCrdTemplate, isWholeCrd } from "./definitions.js";
import type { Manifest } from "./manifests.js";
import { type Allowances, checkObject, hasUnknownType, type Result } from "./partial/check.js";
import type { Patch } from "./partial/kustomizations.js";
import { type FilledPaths, isYetToBeFilled } from "./partial/transformers.js";
import { addSkipped, type Report } from "./report.js";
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
  /** What kustomize fills into the objects of each file. */
  readonly filled: ReadonlyMap<string, FilledPaths | undefined>;
  readonly report: Report;
}

/** What became of one object. */
export interface Outcome {
  readonly verdict: "valid" | "invalid" | "skipped" | "other";
  readonly errors?: readonly Issue<string>[];
  readonly warnings?: readonly Issue<string>[];
}

/** Checks an object against its schema, or says why it has none. */
export async function judge(
  manifest: Manifest,
  file: string,
  patch: Patch | undefined,
  { checks, lookUp, filled, report }: Run,
): Promise<Outcome> {
  const refuse = (path: string, reason: string, message: string): Outcome =>
    // kustomize ignores the `apiVersion` and `kind` of a patch that has a target.
    patch?.hasTarget
      ? { verdict: "other" }
      : { verdict: "invalid", errors: [issueAt(path, reason, message)] };

  const type = classify(manifest, file);
  if (type === "other" || hasUnknownType(manifest, checks)) return { verdict: "other" };
  if ("message" in type) return refuse(type.path, type.reason, type.message);

  if (!patch && isWholeCrd(manifest)) return outcomeOf(checkCrd(manifest, checks));
  if (isCrdTemplate(manifest)) return { verdict: "other" };

  const found = await lookUp(type.apiVersion, type.kind);
  if ("builtInPackage" in found) {
    if (found.builtInPackage) report.builtInPackages.add(found.builtInPackage);
    return { verdict: "other" };
  }
  if ("refusal" in found) return refuse(found.field, "NotServed", found.refusal);
  if ("schema" in found) {
    const result = checkObject(found.schema, manifest, patch !== undefined, checks);
    report.unchecked.values += result.unknownValues;
    const paths = found.schema.descriptor.builtIn ? filled.get(file) : undefined;
    const errors = result.errors.filter((issue) => !paths || !isYetToBeFilled(issue, paths));
    return outcomeOf({ ...result, errors });
  }
  addSkipped({ ...type, ...found }, report);
  const message = `there is no schema for ${type.apiVersion} ${type.kind}`;
  const errors = checks.requireSchemas ? [issueAt("kind", "NoSchema", message)] : [];
  return { verdict: "skipped", errors };
}

function outcomeOf({ errors, warnings }: Result): Outcome {
  return { verdict: errors.length > 0 ? "invalid" : "valid", errors, warnings };
}

function issueAt(field: string, reason: string, message: string): Issue<string> {
  return { keys: [field], path: field, reason, message };
}
