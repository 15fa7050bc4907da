import { checkShape } from "@crds/validate/shape";
import { type Mismatch, ShapeMismatchError } from "../errors.js";
import { keyOf, type RawObject } from "../raw.js";
import type { Handle } from "./handle.js";

/** What is wrong with an object, if reads are checked and anything is. */
export function mismatchOf({ schema }: Handle, raw: RawObject): Mismatch | undefined {
  const result = schema && checkShape(schema, raw);
  return result && !result.valid ? { raw, issues: result.issues } : undefined;
}

/** Returns an object that may be passed off as typed, and throws for any other. */
export function typed(handle: Handle, raw: RawObject, after: "read" | "write"): RawObject {
  const mismatch = mismatchOf(handle, raw);
  if (!mismatch) return raw;
  const { kind, apiVersion } = handle.descriptor;
  const issues = mismatch.issues.map(({ path, message }) => `${path} ${message}`);
  const shown = issues.length > 3 ? [...issues.slice(0, 3), `${issues.length - 3} more`] : issues;
  const subject = `${after === "write" ? "The write was accepted, but " : ""}${kind} ${keyOf(raw.metadata)}`;
  const remedy = "read it at the version at which it was written, or use this error's raw";
  const message = `${subject} lacks the shape of ${apiVersion} (${shown.join("; ")}): ${remedy}.`;
  throw new ShapeMismatchError(message, mismatch);
}

/** Is awaited before each read. */
export async function beforeRead(
  { schema, descriptor, warnOfVersions }: Handle,
  signal?: AbortSignal,
): Promise<void> {
  if (!schema) await warnOfVersions("UncheckedRead", descriptor, signal);
}
