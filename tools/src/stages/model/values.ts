// Which values a node takes, as far as `enum` and `nullable` decide it.
import type { SchemaNode } from "@crds/core";

/** A node's own `enum`. The server refuses null wherever there is an enum, even one that lists it. */
export function ownEnumOf(node: SchemaNode): unknown[] | undefined {
  return node.enum?.filter((value) => value !== null);
}

/** The values that a node's `enum` and those in its `allOf` share, less any of the wrong type. */
export function enumOf(node: SchemaNode): unknown[] | undefined {
  if (!node.enum && !node.allOf) return undefined;
  const enums = [node, ...(node.allOf ?? [])].map(ownEnumOf).filter((list) => list !== undefined);
  const [first, ...others] = enums.map(
    (list) => new Set(list.map((value) => JSON.stringify(value))),
  );
  if (!first) return undefined;
  const shared = [...first].filter((json) => others.every((other) => other.has(json)));
  return shared.map((json): unknown => JSON.parse(json)).filter((value) => hasType(node, value));
}

/** Whether null is among a node's values. An enum never holds it. */
export function allowsNull(node: SchemaNode): boolean {
  return node.nullable === true && enumOf(node) === undefined;
}

function hasType(node: SchemaNode, value: unknown): boolean {
  if (node["x-kubernetes-int-or-string"])
    return typeof value === "string" || Number.isInteger(value);
  if (node.type === "integer") return Number.isInteger(value);
  return !node.type || node.type === (Array.isArray(value) ? "array" : typeof value);
}
