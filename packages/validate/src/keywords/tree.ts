import type { Key, Walk } from "../issue.js";
import { isObject } from "../json.js";
import type { Prepared } from "../prepare.js";

/** Applies the keywords of a node, and of all below it, to a value. */
export function checkTree(
  { checks, items, properties, values }: Prepared,
  value: unknown,
  walk: Walk,
): void {
  if (items && Array.isArray(value)) {
    for (let index = 0; index < value.length; index++) checkChild(items, index, value[index], walk);
  } else if (isObject(value)) {
    for (const key of Object.keys(value))
      checkChild(properties.get(key) ?? values, key, value[key], walk);
  }
  for (const check of checks) check(value, walk);
}

function checkChild(schema: Prepared | undefined, key: Key, value: unknown, walk: Walk): void {
  if (!schema) return;
  const { keys, issues } = walk;
  const before = issues.length;
  keys.push(key);
  checkTree(schema, value, walk);
  if (issues.length > before && walk.isUnchanged?.(keys)) issues.length = before;
  keys.pop();
}
