import type { SchemaNode } from "@crds/core";
import { parseFieldPath } from "../cel/rules.js";
import { getOwn } from "../json.js";

const wellFormed = /^(?:\.[^.[\]]+|\['(?:[^'\\]|\\[abfnrtv'\\])*'\])+$/;

/** Follows a path such as `.spec['a.b']` through a schema. Returns the node there, if any. */
export function nodeAtPath(root: SchemaNode, path: string): SchemaNode | undefined {
  if (!wellFormed.test(path)) return undefined;
  let node: SchemaNode | undefined = root;
  for (const key of parseFieldPath(path)) {
    const values: SchemaNode["additionalProperties"] = node?.additionalProperties;
    if (node?.properties) node = getOwn(node.properties, key);
    else node = typeof values === "boolean" ? {} : values;
  }
  return node;
}
