import type { SchemaNode } from "@crds/core";
import { report } from "../issue.js";
import { isInt64 } from "../json.js";
import type { Check } from "./index.js";

/** Checks `minimum`, `maximum` and `multipleOf`. */
export function numberCheck(node: SchemaNode): Check | undefined {
  const { minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf } = node;
  if (minimum === undefined && maximum === undefined && multipleOf === undefined) return undefined;
  return (value, walk) => {
    if (typeof value !== "number") return;
    // Against a whole number, the server cuts the fraction off a limit.
    const cut = isInt64(value) ? toInt64 : Number;
    if (multipleOf !== undefined && !isMultiple(value, cut(multipleOf))) {
      report(walk, "FieldValueInvalid", multipleFlaw(multipleOf, cut(multipleOf)));
    }
    if (
      minimum !== undefined &&
      (exclusiveMinimum ? value <= cut(minimum) : value < cut(minimum))
    ) {
      report(
        walk,
        "FieldValueInvalid",
        `must be ${exclusiveMinimum ? "greater than" : "at least"} ${cut(minimum)}`,
      );
    }
    if (
      maximum !== undefined &&
      (exclusiveMaximum ? value >= cut(maximum) : value > cut(maximum))
    ) {
      report(
        walk,
        "FieldValueInvalid",
        `must be ${exclusiveMaximum ? "less than" : "at most"} ${cut(maximum)}`,
      );
    }
  };
}

/** Whether the server takes a float for an integer. It forgives a positive one a relative error of a billionth. */
export function isNearlyInteger(value: number): boolean {
  if (Math.abs(value) > Number.MAX_SAFE_INTEGER) return false;
  const whole = Math.trunc(value);
  return value === whole || (whole > 0 && (value - whole) / (value + whole) < 1e-9);
}

/** On x86, Go turns a limit that is out of range into the least integer, so `maximum: 2^63 - 1` refuses all. */
function toInt64(limit: number): number {
  return Math.abs(limit) < 2 ** 63 ? Math.trunc(limit) : -(2 ** 63);
}

function isMultiple(value: number, factor: number): boolean {
  if (factor <= 0) return false;
  if (isInt64(value)) return value % factor === 0;
  return isNearlyInteger(factor < 1 ? (1 / factor) * value : value / factor);
}

function multipleFlaw(declared: number, factor: number): string {
  if (factor > 0) return `must be a multiple of ${factor}`;
  return `the API server refuses every whole number under multipleOf ${declared}`;
}
