// The static type that a schema gives `self`.
import type { SchemaNode } from "@crds/core";
import { getOwn } from "../../json.js";
import { prepare } from "../../prepare.js";
import { isSpellingOf, unescapeField } from "../escapes.js";
import { schemaOfField } from "../fields.js";
import { createType, dyn, type Type } from "./type.js";

const scalarTypes = { boolean: "bool", integer: "int", number: "double" };
const formatTypes = {
  byte: "bytes",
  date: "timestamp",
  "date-time": "timestamp",
  duration: "duration",
};

/** Returns a node's type, or undefined if rules cannot read it. `path` names an object's type. */
export function typeOfNode(
  node: SchemaNode,
  path: string,
  isResource: boolean = node["x-kubernetes-embedded-resource"] === true,
): Type | undefined {
  const { type, format = "", items, additionalProperties: values } = node;
  if (node["x-kubernetes-int-or-string"]) return dyn;
  if (type === undefined) return undefined;
  if (type === "string") return createType(getOwn(formatTypes, format) ?? "string");
  if (type === "array") {
    const item = items && typeOfNode(items, `${path}[*]`);
    return item && createType("list", item);
  }
  if (type !== "object") return createType(scalarTypes[type]);
  if (typeof values === "object") {
    const value = typeOfNode(values, `${path}[*]`);
    return value && createType("map", createType("string"), value);
  }
  return {
    ...createType(`object ${path}`),
    fieldType(spelling: string): Type | undefined {
      const name = unescapeField(spelling);
      const field = isResource
        ? schemaOfField({ schema: prepare(node), isResource }, name)?.node
        : getOwn(node.properties, name);
      if (!field || !isSpellingOf(name, spelling)) return undefined;
      return typeOfNode(field, `${path}.${name}`);
    },
  };
}
