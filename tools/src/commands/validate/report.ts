// The report of a validation, which `--json` prints as it is.

import { Problem } from "../../base/problem.js";
import { isReadFailure } from "../inputs/index.js";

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

/** Runs one step of reading an input, and turns its failure into a finding. */
export async function tryReading<T>(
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

/** Counts an object that has no schema, together with the others of its kind. */
export function addSkipped(entry: Skipped, { objects, skipped }: Report): void {
  objects.skipped++;
  const earlier = skipped.find(
    ({ apiVersion, kind }) => apiVersion === entry.apiVersion && kind === entry.kind,
  );
  if (earlier) earlier.objects++;
  else skipped.push(entry);
}
