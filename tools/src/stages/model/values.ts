// Which values a node takes, as far as `enum` and `nullable` decide it.
import type { SchemaNode } from "@crds/core";

/** Returns a node's own `enum` without null, which the server refuses even if the enum lists it. */
export function ownEnumOf(node: SchemaNode): unknown[] | undefined {
  return node.enum?.filter((value) => value !== null);
}

/** Returns the values of the right type that a node's `enum` and those in its `allOf` share. */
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
  if (node["x-kubernetes-int-or-string"]) {
    return typeof value === "string" || Number.isInteger(value);
  }
  if (node.type === "integer") return Number.isInteger(value);
  return !node.type || node.type === (Array.isArray(value) ? "array" : typeof value);
}
