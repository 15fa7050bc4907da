// The decoder screens each value with a quick pass or fail. An object whose values all pass can
// skip the second walk, which finds the paths and messages of the issues.
import type { SchemaNode } from "@crds/core";
import { createWalk, type Walk } from "./issue.js";
import type { Check } from "./keywords/index.js";
import type { Prepared } from "./prepare.js";

/**
 * Every call can share one walk, because a check never runs the caller's code. It is as strict as
 * the newest server, and the full check then decides for the one that was asked for.
 */
const scratchWalk: Walk = createWalk(Infinity);

/**
 * Whether a value meets its node's own keywords, apart from `required`, which the decoder counts
 * itself. `type` is the value's type, if the decoder knows it.
 */
export function meetsKeywords(schema: Prepared, type: SchemaNode["type"], value: unknown): boolean {
  const checks = type !== undefined && type === schema.type ? schema.constraints : schema.checks;
  return checks.length === 0 || passesChecks(checks, value);
}

function passesChecks(checks: readonly Check[], value: unknown): boolean {
  for (let index = 0; index < checks.length; index++) {
    const check = checks[index] as Check;
    check(value, scratchWalk);
  }
  if (scratchWalk.issues.length + scratchWalk.unchecked.length === 0) return true;
  scratchWalk.issues.length = 0;
  scratchWalk.unchecked.length = 0;
  return false;
}
