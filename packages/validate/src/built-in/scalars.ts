// What Go's decoder takes for each sort of scalar in a built-in kind.
import type { SchemaNode } from "@crds/core";
import { parseRfc3339 } from "../formats/time.js";
import { typeOf } from "../json.js";

/** Kubernetes' parser is this lax: it reads `m` and `+.` as zero. */
const quantity = /^(?=.)[-+]?\d*(\.\d*)?([numkMGTPE]|[KMGTPE]i|[eE][-+]?\d+)?$/;

/** Says what is wrong with a value for a node that is no list or object, if anything is. */
export function findScalarFault(node: SchemaNode, value: unknown): string | undefined {
  const { type, format } = node;
  if (format === "quantity") {
    if (typeof value === "number") return undefined;
    if (typeof value === "string" && quantity.test(value.trim())) return undefined;
    return "must be a quantity such as 500m, 1.5 or 2Gi";
  }
  if (node["x-kubernetes-int-or-string"]) {
    if (typeof value === "string") return undefined;
    return Number.isInteger(value) ? rangeFault(value, 32) : wrongType("integer or string", value);
  }
  if (type === "integer") {
    if (!Number.isInteger(value)) return wrongType(type, value);
    return rangeFault(value, format === "int32" ? 32 : 64);
  }
  // Go reads a list of numbers into bytes too.
  if (format === "byte" && Array.isArray(value) && value.every(isByte)) return undefined;
  if (typeof value !== type) return wrongType(String(type), value);
  if (format === "byte" && !isBase64(value as string)) return "must be base64";
  if (format === "date-time" && !parseRfc3339(value as string)) {
    return "must be a time such as 2024-01-31T12:00:00Z";
  }
  return undefined;
}

/** Says that a value has another type than this one. */
export function wrongType(type: string, value: unknown): string {
  return `must be of type ${type}, not ${typeOf(value)}`;
}

function rangeFault(value: unknown, bits: 32 | 64): string | undefined {
  const limit = 2 ** (bits - 1);
  // The largest int64 rounds up to the limit itself.
  const max = bits === 64 ? limit : limit - 1;
  return (value as number) >= -limit && (value as number) <= max
    ? undefined
    : `must fit in ${bits} bits`;
}

function isByte(item: unknown): boolean {
  return item === null || (typeof item === "number" && item === (item & 0xff));
}

/** Go skips line breaks, and insists on padding. */
function isBase64(text: string): boolean {
  const digits = text.replace(/[\r\n]/g, "");
  return digits.length % 4 === 0 && !/[^A-Za-z\d+/]/.test(digits.replace(/==?$/, ""));
}
