import { checkShape } from "@crds/validate/shape";
import { type Mismatch, ShapeMismatchError } from "../errors.js";
import { keyOf, type RawObject } from "../raw.js";
import type { Handle } from "./handle.js";

/** Returns how an object differs from its schema's shape, if reads are checked and it differs. */
export function findMismatch({ schema }: Handle, raw: RawObject): Mismatch | undefined {
  const result = schema && checkShape(schema, raw);
  return result && !result.valid ? { raw, issues: result.issues } : undefined;
}

/** Returns the object, unless reads are checked and it lacks the shape. Then it throws. */
export function requireShape(handle: Handle, raw: RawObject, after: "read" | "write"): RawObject {
  const mismatch = findMismatch(handle, raw);
  if (!mismatch) return raw;
  const { kind, apiVersion } = handle.descriptor;
  const issues = mismatch.issues.map(({ path, message }) => `${path} ${message}`);
  const shown = issues.length > 3 ? [...issues.slice(0, 3), `${issues.length - 3} more`] : issues;
  const preface = after === "write" ? "The write was accepted, but " : "";
  const subject = `${preface}${kind} ${keyOf(raw.metadata)}`;
  const remedy = "read it at the version at which it was written, or use this error's raw";
  const message = `${subject} lacks the shape of ${apiVersion} (${shown.join("; ")}): ${remedy}.`;
  throw new ShapeMismatchError(message, mismatch);
}

/** Runs before each read, to warn if unchecked objects may have another version's shape. */
export async function warnIfUnchecked(
  { schema, descriptor, warnOfVersions }: Handle,
  signal?: AbortSignal,
): Promise<void> {
  if (!schema) await warnOfVersions("UncheckedRead", descriptor, signal);
}
