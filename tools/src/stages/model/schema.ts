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
 * Our own keyword, for a union such as "a string or a list". No structural schema can say that, so
 * the node accepts any value and this keyword narrows its TypeScript type. It is never emitted.
 */
export const typesKeyword = "x-crds-types";

/** Returns the types that {@link typesKeyword} limits a node to, if it has that keyword. */
export function typesOf(node: SchemaNode): readonly string[] | undefined {
  return (node as { [typesKeyword]?: string[] })[typesKeyword];
}

/** Copies a schema without its {@link proseKeywords}. */
export function withoutProse(node: SchemaNode): SchemaNode {
  const copy: Record<string, unknown> = {};
  for (const keyword in node) {
    if (!proseKeywords.has(keyword)) copy[keyword] = node[keyword as keyof SchemaNode];
  }
  if (node.properties) copy.properties = mapValues(node.properties, withoutProse);
  if (node.items) copy.items = withoutProse(node.items);
  if (typeof node.additionalProperties === "object") {
    copy.additionalProperties = withoutProse(node.additionalProperties);
  }
  return copy;
}

/** Returns the schema of an object's field, if the object declares it. */
export function fieldOf(node: SchemaNode, name: string): SchemaNode | undefined {
  return node.properties && Object.hasOwn(node.properties, name)
    ? node.properties[name]
    : undefined;
}

/** Whether a written object must have a field. The server fills in one that has a default. */
export function isRequired(node: SchemaNode, name: string): boolean {
  return node.required?.includes(name) === true && fieldOf(node, name)?.default === undefined;
}
