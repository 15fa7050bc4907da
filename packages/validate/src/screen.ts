// A yes or no on each value as it is decoded, which spares a sound object the walk that words the issues.
import type { SchemaNode } from "@crds/core";
import type { Walk } from "./issue.js";
import type { Check } from "./keywords/index.js";
import type { Prepared } from "./prepare.js";

/** One serves every call, since no code of the caller's runs inside a check. */
const findings: Walk = { keys: [], issues: [], unchecked: [], isUnchanged: undefined };

/**
 * Whether a value meets its node's own keywords. `type` is the value's, as far as the decoder knows it. The decoder
 * counts an object's required fields itself.
 */
export function isSound(schema: Prepared, type: SchemaNode["type"], value: unknown): boolean {
  const checks = type !== undefined && type === schema.type ? schema.constraints : schema.checks;
  return checks.length === 0 || passes(checks, value);
}

function passes(checks: readonly Check[], value: unknown): boolean {
  for (let index = 0; index < checks.length; index++) {
    const check = checks[index] as Check;
    check(value, findings);
  }
  if (findings.issues.length + findings.unchecked.length === 0) return true;
  findings.issues.length = 0;
  findings.unchecked.length = 0;
  return false;
}
