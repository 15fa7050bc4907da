import type { SchemaNode } from "@crds/core";
import { enumOf, fieldOf, isRequired, typesOf } from "../model/index.js";
import { hoverText } from "./hover.js";
import type { Shapes } from "./shapes.js";
import { comment, key, literal } from "./syntax.js";

// Kinds may be called `Record` or `Array`, so generated types use no global name. They are aliases, not interfaces:
// only an alias fits an open field, and can be spelt out in the declarations of a user's own library.

const preserve = "x-kubernetes-preserve-unknown-fields";

/** Where a node stands. */
export interface Site {
  readonly shapes: Shapes;
  /** The kind, then the field names. */
  readonly path: readonly string[];
  /** The public name of the node's type, if it has one. */
  readonly name?: string;
}

/** The type of the values that the API server accepts for a node. */
export function typeOf(node: SchemaNode, site: Site): string {
  return unionOf(node, site).join(" | ") || "never";
}

function unionOf(node: SchemaNode, site: Site): string[] {
  const members = enumOf(node);
  // An enum of objects or lists is compared after defaulting, so its members are not all that may be written.
  if (members?.every((member) => typeof member !== "object")) return members.map(literal);
  const types = nonNullTypes(node, site);
  return node.nullable && !members && types[0] !== "unknown" ? [...types, "null"] : types;
}

function nonNullTypes(node: SchemaNode, site: Site): string[] {
  if (node["x-kubernetes-int-or-string"]) return ["number", "string"];
  switch (node.type) {
    case "integer":
      return ["number"];
    case "array":
      return [arrayType(node, site)];
    case "object":
      return [objectType(node, site)];
    case undefined: {
      // With no type, what is said of fields binds only objects, and what is said of items only lists.
      const stated = typesOf(node);
      if (!stated && !node.properties && !node.items && !node.additionalProperties)
        return ["unknown"];
      const each = (type: string): string[] =>
        nonNullTypes({ ...node, type } as SchemaNode, { ...site, name: undefined });
      return [
        ...new Set((stated ?? ["string", "number", "boolean", "array", "object"]).flatMap(each)),
      ];
    }
    default:
      return [node.type];
  }
}

function arrayType(node: SchemaNode, { shapes, path }: Site): string {
  // A list that keeps unknown fields keeps those of its items.
  const items = node[preserve] ? { ...node.items, [preserve]: true } : (node.items ?? {});
  const types = unionOf(items, { shapes, path: [...path.slice(0, -1), `${path.at(-1)} item`] });
  return types.length > 1 ? `(${types.join(" | ")})[]` : `${types[0] ?? "never"}[]`;
}

function objectType(node: SchemaNode, site: Site): string {
  const { shapes, path, name } = site;
  const embedded = node["x-kubernetes-embedded-resource"];
  if (node.properties || embedded) {
    const body = objectBody(node, site, embedded ? embeddedFields(node, site) : undefined);
    return name && !node.nullable ? shapes.publish(name, body) : shapes.nameOf(body, path);
  }
  const values = node.additionalProperties;
  if (typeof values !== "object")
    return `{ [key: string]: ${values || node[preserve] ? "unknown" : "never"} }`;
  return `{ [key: string]: ${typeOf(values, { shapes, path: [...path.slice(0, -1), `${path.at(-1)} value`] })} }`;
}

/** The fields that the server gives an embedded resource, whatever its schema declares. */
function embeddedFields(node: SchemaNode, site: Site): Map<string, string> {
  const required = (name: string): [string, string] => {
    const declared = fieldOf(node, name) ?? { type: "string" };
    return [
      name,
      fieldLine(name, declared, typeOf(declared, site), declared.default === undefined),
    ];
  };
  const metadata = fieldLine("metadata", {}, "core.EmbeddedMeta", isRequired(node, "metadata"));
  return new Map([required("apiVersion"), required("kind"), ["metadata", metadata]]);
}

/** An object's fields between braces. Those in `fixed` come first, and stand in for declared ones of their names. */
export function objectBody(
  node: SchemaNode,
  { shapes, path }: Site,
  fixed?: ReadonlyMap<string, string>,
): string {
  const lines = fixed ? [...fixed.values()] : [];
  for (const [name, field] of Object.entries(node.properties ?? {})) {
    if (fixed?.has(name)) continue;
    lines.push(
      fieldLine(
        name,
        field,
        typeOf(field, { shapes, path: [...path, name] }),
        isRequired(node, name),
      ),
    );
  }
  if (node[preserve] || node.additionalProperties) lines.push("  [key: string]: unknown;\n");
  return `{\n${lines.join("")}}`;
}

/** TypeScript sees these on every object, so where one is optional, its type must admit the inherited function. */
const inherited = new Set([
  "constructor",
  "hasOwnProperty",
  "isPrototypeOf",
  "propertyIsEnumerable",
  "toLocaleString",
  "toString",
  "valueOf",
]);

/** One field of an object type, under its hover text. */
export function fieldLine(name: string, node: SchemaNode, type: string, required: boolean): string {
  const fallback = !required && inherited.has(name) ? ` | {}["${name}"]` : "";
  return `${comment(hoverText(node), "  ")}  ${key(name)}${required ? "" : "?"}: ${type}${fallback};\n`;
}
