import type { SchemaNode } from "@crds/core";
import { issueAt, pathOf, report } from "../issue.js";
import { isObject, own } from "../json.js";
import { count } from "../text.js";
import type { Check } from "./index.js";

/** Checks `minItems` and `maxItems`. */
export function listCheck({ minItems = 0, maxItems = Infinity }: SchemaNode): Check | undefined {
  if (minItems === 0 && maxItems === Infinity) return undefined;
  return (value, walk) => {
    if (!Array.isArray(value)) return;
    if (value.length < minItems)
      report(walk, "FieldValueInvalid", `must have at least ${count(minItems, "item")}`);
    if (value.length > maxItems)
      report(walk, "FieldValueTooMany", `must have at most ${count(maxItems, "item")}`);
  };
}

/** Checks `required`. */
export function requiredCheck({ required = [] }: SchemaNode): Check | undefined {
  if (required.length === 0) return undefined;
  return (value, walk) => {
    if (!isObject(value)) return;
    for (const key of required) {
      if (Object.hasOwn(value, key)) continue;
      walk.issues.push(issueAt([...walk.keys, key], "FieldValueRequired", "is required"));
    }
  };
}

/** Checks `minProperties`, `maxProperties` and `additionalProperties: false`. */
export function objectCheck(node: SchemaNode): Check | undefined {
  const { properties, additionalProperties, minProperties = 0, maxProperties = Infinity } = node;
  if (minProperties === 0 && maxProperties === Infinity && additionalProperties !== false)
    return undefined;
  return (value, walk) => {
    if (!isObject(value)) return;
    const keys = Object.keys(value);
    if (keys.length < minProperties)
      report(walk, "FieldValueInvalid", `must have at least ${count(minProperties, "field")}`);
    if (keys.length > maxProperties)
      report(walk, "FieldValueTooMany", `must have at most ${count(maxProperties, "field")}`);
    for (const key of additionalProperties === false
      ? keys.filter((key) => !own(properties, key))
      : []) {
      const message = `must not have the field ${JSON.stringify(key)}`;
      walk.issues.push(
        issueAt([...walk.keys, key], "FieldValueInvalid", message, pathOf(walk.keys)),
      );
    }
  };
}
