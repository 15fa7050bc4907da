import type { SchemaNode } from "@crds/core";
import { mapValues } from "../json.js";

/** The keywords that only people read. */
export const proseKeywords: ReadonlySet<string> = new Set(["description", "title", "example", "externalDocs"]);

/** A copy of a schema without what only people read. */
export function withoutProse(node: SchemaNode): SchemaNode {
  const copy: Record<string, unknown> = {};
  for (const keyword in node) if (!proseKeywords.has(keyword)) copy[keyword] = node[keyword as keyof SchemaNode];
  if (node.properties) copy.properties = mapValues(node.properties, withoutProse);
  if (node.items) copy.items = withoutProse(node.items);
  if (typeof node.additionalProperties === "object")
    copy.additionalProperties = withoutProse(node.additionalProperties);
  return copy;
}

/** The schema of an object's field, if it declares one of that name. */
export function fieldOf(node: SchemaNode, name: string): SchemaNode | undefined {
  return node.properties && Object.hasOwn(node.properties, name) ? node.properties[name] : undefined;
}
