import type { SchemaNode } from "@crds/core";
import { report } from "../issue.js";
import { isInt64 } from "../json.js";
import type { Check } from "./index.js";

/** Checks `minimum`, `maximum` and `multipleOf`. */
export function createNumberCheck(node: SchemaNode): Check | undefined {
  const { minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf } = node;
  if (minimum === undefined && maximum === undefined && multipleOf === undefined) return undefined;
  return (value, walk) => {
    if (typeof value !== "number") return;
    // When the value is an integer, the server converts the limit to an integer too.
    const convert = isInt64(value) ? toInt64 : Number;
    if (multipleOf !== undefined && !isMultiple(value, convert(multipleOf))) {
      report(walk, "FieldValueInvalid", describeMultiple(multipleOf, convert(multipleOf)));
    }
    if (minimum !== undefined) {
      const limit = convert(minimum);
      const isTooSmall = exclusiveMinimum ? value <= limit : value < limit;
      const relation = exclusiveMinimum ? "greater than" : "at least";
      if (isTooSmall) report(walk, "FieldValueInvalid", `must be ${relation} ${limit}`);
    }
    if (maximum !== undefined) {
      const limit = convert(maximum);
      const isTooLarge = exclusiveMaximum ? value >= limit : value > limit;
      const relation = exclusiveMaximum ? "less than" : "at most";
      if (isTooLarge) report(walk, "FieldValueInvalid", `must be ${relation} ${limit}`);
    }
  };
}

/**
 * Whether the server accepts a float as an integer. A positive float may have a relative error of
 * 1e-9.
 */
export function isNearlyInteger(value: number): boolean {
  if (Math.abs(value) > Number.MAX_SAFE_INTEGER) return false;
  const whole = Math.trunc(value);
  return value === whole || (whole > 0 && (value - whole) / (value + whole) < 1e-9);
}

/**
 * On x86, Go converts a limit that is out of range to the smallest int64. So `maximum: 2^63 - 1`
 * refuses every integer.
 */
function toInt64(limit: number): number {
  return Math.abs(limit) < 2 ** 63 ? Math.trunc(limit) : -(2 ** 63);
}

function isMultiple(value: number, factor: number): boolean {
  if (factor <= 0) return false;
  if (isInt64(value)) return value % factor === 0;
  return isNearlyInteger(factor < 1 ? (1 / factor) * value : value / factor);
}

function describeMultiple(declared: number, factor: number): string {
  if (factor > 0) return `must be a multiple of ${factor}`;
  return `the API server refuses every whole number under multipleOf ${declared}`;
}
