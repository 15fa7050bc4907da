// What an object or a list may hold, beyond the fields that its schema declares.
import type { SchemaNode } from "@crds/core";

const preserve = "x-kubernetes-preserve-unknown-fields";

/** An object's undeclared fields are pruned, kept whatever they hold, or checked against a schema. */
export type Openness = "closed" | "open" | "map";

/** The fields that every resource has, whether or not its schema declares them. */
export const resourceFields: readonly string[] = ["apiVersion", "kind", "metadata"];

/** Whether the server leaves a node's unknown fields in place instead of pruning them. */
export function keepsUnknownFields(node: SchemaNode): boolean {
  return node[preserve] === true;
}

/** Says what happens to the fields that an object does not declare. */
export function opennessOf(node: SchemaNode): Openness {
  if (valuesOf(node)) return "map";
  return keepsUnknownFields(node) || node.additionalProperties ? "open" : "closed";
}

/** Returns the schema of a map's values, if the node is a map. */
export function valuesOf(node: SchemaNode): SchemaNode | undefined {
  return typeof node.additionalProperties === "object" ? node.additionalProperties : undefined;
}

/** Returns the schema of a list's items. If the list keeps unknown fields, so do its items. */
export function itemsOf(list: SchemaNode): SchemaNode {
  return keepsUnknownFields(list) ? { ...list.items, [preserve]: true } : (list.items ?? {});
}

/** Whether a node holds a whole Kubernetes object. */
export function isEmbeddedResource(node: SchemaNode): boolean {
  return node["x-kubernetes-embedded-resource"] === true;
}

/**
 * Adds what the server asks of every resource to its schema: `apiVersion` and `kind` are required,
 * and `metadata` is an ObjectMeta, whatever fields the schema gives it.
 */
export function withResourceFields(node: SchemaNode): SchemaNode {
  const text: SchemaNode = { type: "string" };
  return {
    ...node,
    properties: { apiVersion: text, kind: text, ...node.properties, metadata: { type: "object" } },
    required: ["apiVersion", "kind", ...(node.required ?? [])],
  };
}
