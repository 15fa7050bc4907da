import type { SchemaNode } from "@crds/core";
import { enumOf, isRequired, type NamedResource } from "../model/index.js";
import { block, key, literal } from "./syntax.js";

/** A program that makes the smallest object of a kind that compiles. */
export function example({ names, schema, descriptor }: NamedResource, packageName: string): string {
  const metadata = {
    name: "example",
    ...(descriptor.scope === "Namespaced" && { namespace: "default" }),
  };
  const fields = requiredFields(schema, "", ["apiVersion", "kind", "metadata", "status"]);
  return `import { manifest } from "@crds/core";
import { ${names.kind} } from "${packageName}";

const example: ${names.kind} = manifest(${names.kind}, ${block([`metadata: ${literal(metadata)},`, ...fields])});
`;
}

function requiredFields(node: SchemaNode, indent: string, except: string[] = []): string[] {
  return Object.entries(node.properties ?? {})
    .filter(([name]) => isRequired(node, name) && !except.includes(name))
    .map(([name, field]) => `${key(name)}: ${sample(field, `${indent}  `)},`);
}

function sample(node: SchemaNode, indent: string): string {
  const members = enumOf(node);
  if (members) return members.length > 0 ? literal(members[0]) : "undefined as never";
  if (node["x-kubernetes-embedded-resource"]) {
    const type = (name: string, fallback: string): string =>
      `${name}: ${literal(enumOf(node.properties?.[name] ?? {})?.[0] ?? fallback)},`;
    const rest = requiredFields(node, indent, ["apiVersion", "kind", "metadata"]);
    return block(
      [type("apiVersion", "v1"), type("kind", "ConfigMap"), "metadata: {},", ...rest],
      indent,
    );
  }
  if (node.type === "object") return block(requiredFields(node, indent), indent);
  if (node.type === "array") return "[]";
  if (node.type === "boolean") return "true";
  if (node.type === "integer" || node.type === "number") return literal(node.minimum ?? 1);
  return '"example"';
}
