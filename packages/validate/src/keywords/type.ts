import type { SchemaNode } from "@crds/core";
import { formatOf } from "../formats/index.js";
import { report, type Walk } from "../issue.js";
import { isInt64, isObject, typeOf } from "../json.js";
import type { Check } from "./index.js";
import { isNearlyInteger } from "./numbers.js";

const isInteger = (value: unknown): boolean =>
  isInt64(value) || (typeof value === "number" && isNearlyInteger(value));

/** Checks `type`, `nullable` and `x-kubernetes-int-or-string`. */
export function createTypeCheck(node: SchemaNode): Check | undefined {
  const type = node["x-kubernetes-int-or-string"] ? "integer or string" : node.type;
  const hasFormat = formatOf(node) !== undefined;
  const refuse = (value: unknown, walk: Walk): void => {
    if (value === null && node.nullable) return;
    // When a string has a format, the server also accepts a list.
    if (hasFormat && type !== "integer or string" && Array.isArray(value)) return;
    const actual = typeof value === "number" && !isInt64(value) ? "number" : typeOf(value);
    report(walk, "FieldValueTypeInvalid", `must be of type ${type ?? "string"}, not ${actual}`);
  };
  switch (type) {
    case "string":
      return (value, walk) => typeof value === "string" || refuse(value, walk);
    case "boolean":
      return (value, walk) => typeof value === "boolean" || refuse(value, walk);
    case "number":
      return (value, walk) => typeof value === "number" || refuse(value, walk);
    case "integer":
      return (value, walk) => isInteger(value) || refuse(value, walk);
    case "integer or string":
      return (value, walk) => typeof value === "string" || isInteger(value) || refuse(value, walk);
    case "array":
      return (value, walk) => Array.isArray(value) || refuse(value, walk);
    case "object":
      return (value, walk) => isObject(value) || refuse(value, walk);
    default:
      return hasFormat
        ? (value, walk) => value === null || typeof value === "string" || refuse(value, walk)
        : undefined;
  }
}
