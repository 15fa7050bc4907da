// A rule of an object or a list may depend on a value within it, so it cannot judge a stand-in.
import type { SchemaNode } from "@crds/core";
import type { Key } from "@crds/validate";
import { valuesOf } from "../../../stages/model/index.js";
import { childOf } from "./unknowns.js";

/** Copies a schema without the checks above a value that may depend on that value. */
export function loosen(node: SchemaNode, [key, ...rest]: readonly Key[]): SchemaNode {
  if (key === undefined) return node;
  const isField = typeof key === "string" && !valuesOf(node);
  const copy: Record<string, unknown> = { ...node, enum: undefined, minProperties: undefined };
  // A built-in type's checks go by this name.
  copy["x-crds-definition"] = undefined;
  copy["x-kubernetes-validations"] = node["x-kubernetes-validations"]?.filter(
    ({ rule }) => isField && !mayRead(rule, key),
  );
  for (const junctor of ["oneOf", "anyOf", "allOf", "not"] as const) {
    // One that only asks which fields are present is as right about a stand-in as about a value.
    const looksInside = /"(properties|items|enum)":/.test(JSON.stringify(node[junctor] ?? {}));
    if (looksInside) copy[junctor] = undefined;
  }
  const mapKeys = node["x-kubernetes-list-map-keys"];
  const mayIdentifyItem = !mapKeys || rest.length === 0 || mapKeys.includes(String(rest[0]));
  if (mayIdentifyItem) copy["x-kubernetes-list-type"] = undefined;

  const child = childOf(node, key);
  if (!child) return copy as SchemaNode;
  if (isField) copy.properties = { ...node.properties, [key]: loosen(child, rest) };
  else copy[typeof key === "number" ? "items" : "additionalProperties"] = loosen(child, rest);
  return copy as SchemaNode;
}

/** Tells whether a rule names a field, or uses the object as a whole. CEL escapes odd names. */
function mayRead(rule: string, field: string): boolean {
  return /\W|__/.test(field) || rule.includes(field) || /\bself\b(?!\s*\.)/.test(rule);
}
