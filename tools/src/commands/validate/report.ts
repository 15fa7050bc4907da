// What a validation has found so far.

import { Problem } from "../../base/problem.js";
import { isReadFailure } from "../inputs/index.js";
import { memoize } from "./memoize.js";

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
  /** The name that the package of their group would have. It may not exist: see `install`. */
  readonly package: string;
  /** Whether that package is installed, which means that it lacks the kind. */
  readonly installed: boolean;
  /** What to do about it. */
  readonly advice: string;
  /** What to install, if the catalog has a package with the kind. */
  readonly install?: string;
  objects: number;
}

/** The outcome of a job. */
export interface Report {
  /** `other` counts built-in objects whose schemas nobody asked for, and what is no Kubernetes object. */
  readonly objects: { valid: number; invalid: number; skipped: number; other: number };
  readonly findings: Finding[];
  /** By `<apiVersion> <kind>`. */
  readonly skipped: Map<string, Skipped>;
  /** The packages that would check the built-in objects that count as `other`. */
  readonly builtInPackages: Set<string>;
  /** The names of the inputs. */
  readonly files: string[];
  /** How many objects `--skip-kind` left out, and how many values were encrypted or variable. */
  readonly unchecked: { objects: number; values: number };
  /** Whether an invalid object seems to hold a variable, though `--variables` is off. */
  mayNeedVariables: boolean;
}

/** Tells whether an error is an input's fault. A text can be too much for a pattern or a string. */
export function isUnreadable(error: unknown): error is Error {
  return isReadFailure(error) || error instanceof RangeError;
}

/** Adds the failure to read an input as a finding. Any other error is thrown again. */
export function addUnreadable(error: unknown, file: string, report: Report): void {
  if (!isUnreadable(error)) throw error;
  const problem = error instanceof Problem ? error : undefined;
  const { line, column = 1 } = problem?.place ?? {};
  const cause =
    error instanceof RangeError ? `a value is too large to read: ${error.message}` : error.message;
  report.findings.push({
    severity: "error",
    file,
    ...(line && { line, column }),
    path: "",
    reason: "Unreadable",
    message: problem ? `${problem.reason}. ${problem.remedy}` : cause,
  });
}

/** Runs one step of reading an input, and turns its failure into a finding. */
export function tryReading<T>(file: string, report: Report, step: () => T): T | undefined {
  try {
    return step();
  } catch (error) {
    addUnreadable(error, file, report);
    return undefined;
  }
}

/** Counts an object that has no schema, together with the others of its kind. */
export function addSkipped(entry: Omit<Skipped, "objects">, { objects, skipped }: Report): void {
  objects.skipped++;
  memoize(skipped, `${entry.apiVersion} ${entry.kind}`, () => ({ ...entry, objects: 0 })).objects++;
}
