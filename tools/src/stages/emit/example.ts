import type { SchemaNode } from "@crds/core";
import {
  enumOf,
  fieldOf,
  isEmbeddedResource,
  isRequired,
  type NamedResource,
  resourceFields,
} from "../model/index.js";
import { block, key, literal } from "./syntax.js";
import { allowedNames } from "./types.js";

/** A program that makes the smallest object of a kind that compiles. */
export function example({ names, schema, descriptor }: NamedResource, packageName: string): string {
  const metadata = {
    name: allowedNames(schema)?.[0] ?? "example",
    ...(descriptor.scope === "Namespaced" && { namespace: "default" }),
  };
  const fields = requiredFields(schema, "", [...resourceFields, "status"]);
  const object = block([`metadata: ${literal(metadata)},`, ...fields]);
  return `import { manifest } from "@crds/core";
import { ${names.kind} } from "${packageName}";

const example: ${names.kind} = manifest(${names.kind}, ${object});
`;
}

function requiredFields(node: SchemaNode, indent: string, except: readonly string[]): string[] {
  return Object.entries(node.properties ?? {})
    .filter(([name]) => isRequired(node, name) && !except.includes(name))
    .map(([name, field]) => `${key(name)}: ${sampleValue(field, `${indent}  `)},`);
}

function sampleValue(node: SchemaNode, indent: string): string {
  const allowed = enumOf(node);
  if (allowed) return allowed.length > 0 ? literal(allowed[0]) : "undefined as never";
  if (isEmbeddedResource(node)) return sampleResource(node, indent);
  if (node.type === "object") return block(requiredFields(node, indent, []), indent);
  if (node.type === "array") return "[]";
  if (node.type === "boolean") return "true";
  if (node.type === "integer" || node.type === "number") return literal(node.minimum ?? 1);
  return '"example"';
}

/** An embedded resource: a ConfigMap, unless the schema asks for another kind. */
function sampleResource(node: SchemaNode, indent: string): string {
  const firstAllowed = (name: string): unknown => enumOf(fieldOf(node, name) ?? {})?.[0];
  const lines = [
    `apiVersion: ${literal(firstAllowed("apiVersion") ?? "v1")},`,
    `kind: ${literal(firstAllowed("kind") ?? "ConfigMap")},`,
    "metadata: {},",
    ...requiredFields(node, indent, resourceFields),
  ];
  return block(lines, indent);
}
