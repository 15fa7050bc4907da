import type { SchemaNode } from "@crds/core";
import { issueAt, type Key, pathOf, report, type Walk } from "../issue.js";
import { isObject, own } from "../json.js";
import { count } from "../text.js";
import type { Check, Compile, Compiled } from "./index.js";

/** Checks a list's items, `minItems` and `maxItems`. */
export function listCheck(
  { items, minItems = 0, maxItems = Infinity }: SchemaNode,
  compile: Compile,
): Check | undefined {
  if (!items && minItems === 0 && maxItems === Infinity) return undefined;
  const check = items && compile(items);
  return (value, walk) => {
    if (!Array.isArray(value)) return;
    if (check) for (let index = 0; index < value.length; index++) checkChild(check, index, value[index], walk);
    if (value.length < minItems) report(walk, "FieldValueInvalid", `must have at least ${count(minItems, "item")}`);
    if (value.length > maxItems) report(walk, "FieldValueTooMany", `must have at most ${count(maxItems, "item")}`);
  };
}

/** Checks an object's fields, `required`, `minProperties` and `maxProperties`. */
export function objectCheck(node: SchemaNode, compile: Compile): Check | undefined {
  const { properties, additionalProperties, required = [], minProperties = 0, maxProperties = Infinity } = node;
  const isCounted = minProperties > 0 || maxProperties < Infinity;
  if (!properties && additionalProperties === undefined && required.length === 0 && !isCounted) return undefined;
  const others = typeof additionalProperties === "object" ? compile(additionalProperties) : undefined;
  const checks = new Map<string, Compiled>();
  const firstCheckOf = (key: string): Compiled | undefined => {
    const field = own(properties, key);
    return field ? checks.set(key, compile(field)).get(key) : others;
  };

  return (value, walk) => {
    if (!isObject(value)) return;
    const size = isCounted ? Object.keys(value).length : 0;
    if (size < minProperties) report(walk, "FieldValueInvalid", `must have at least ${count(minProperties, "field")}`);
    if (size > maxProperties) report(walk, "FieldValueTooMany", `must have at most ${count(maxProperties, "field")}`);
    for (const key in value) {
      const check = checks.get(key) ?? firstCheckOf(key);
      if (check) checkChild(check, key, value[key], walk);
      else if (additionalProperties === false) {
        const message = `must not have the field ${JSON.stringify(key)}`;
        walk.issues.push(issueAt([...walk.keys, key], "FieldValueInvalid", message, pathOf(walk.keys)));
      }
    }
    for (const key of required) {
      if (!Object.hasOwn(value, key))
        walk.issues.push(issueAt([...walk.keys, key], "FieldValueRequired", "is required"));
    }
  };
}

function checkChild(child: Compiled, key: Key, value: unknown, walk: Walk): void {
  if (child.takesAnyString ? typeof value === "string" : value === child.default) return;
  const { keys, issues } = walk;
  const before = issues.length;
  keys.push(key);
  child.check(value, walk);
  if (issues.length > before && walk.isUnchanged?.(keys)) issues.length = before;
  keys.pop();
}
