import type { SchemaNode } from "@crds/core";
import { mapValues } from "../../base/json.js";

/** The keywords that only people read. */
export const proseKeywords: ReadonlySet<string> = new Set([
  "description",
  "title",
  "example",
  "externalDocs",
]);

/**
 * Our own keyword, on a node that accepts any value because no structural schema can say "a string or a list".
 * It narrows the node's TypeScript type, and is in no emitted schema or manifest.
 */
export const typesKeyword = "x-crds-types";

/** The types that a node with no single type is limited to, if it is. */
export function typesOf(node: SchemaNode): readonly string[] | undefined {
  return (node as { [typesKeyword]?: string[] })[typesKeyword];
}

/** A copy of a schema without what only people read. */
export function withoutProse(node: SchemaNode): SchemaNode {
  const copy: Record<string, unknown> = {};
  for (const keyword in node)
    if (!proseKeywords.has(keyword)) copy[keyword] = node[keyword as keyof SchemaNode];
  if (node.properties) copy.properties = mapValues(node.properties, withoutProse);
  if (node.items) copy.items = withoutProse(node.items);
  if (typeof node.additionalProperties === "object")
    copy.additionalProperties = withoutProse(node.additionalProperties);
  return copy;
}

/** The schema of an object's field, if it declares one of that name. */
export function fieldOf(node: SchemaNode, name: string): SchemaNode | undefined {
  return node.properties && Object.hasOwn(node.properties, name)
    ? node.properties[name]
    : undefined;
}

/** Whether a written object must have a field. One with a default need not: the server fills it in first. */
export function isRequired(node: SchemaNode, name: string): boolean {
  return node.required?.includes(name) === true && fieldOf(node, name)?.default === undefined;
}
