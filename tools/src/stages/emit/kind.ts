import type { SchemaNode } from "@crds/core";
import { fieldOf, isRequired, type NamedResource, statusSchemaOf } from "../model/index.js";
import { hoverText } from "./hover.js";
import type { Shapes } from "./shapes.js";
import { comment, literal } from "./syntax.js";
import { fieldLine, objectBody, typeOf } from "./types.js";

/** A kind's public types: the object, its spec and status, and its list. */
export function kindTypes(resource: NamedResource, shapes: Shapes): string[] {
  const { descriptor, schema, names } = resource;
  const parts: string[] = [];
  const fixed = new Map([
    ["apiVersion", fieldLine("apiVersion", {}, literal(descriptor.apiVersion), true)],
    ["kind", fieldLine("kind", {}, literal(descriptor.kind), true)],
    ["metadata", fieldLine("metadata", {}, "core.ObjectMeta", true)],
  ]);

  const bind = (
    field: "spec" | "status",
    node: SchemaNode | undefined,
    required: boolean,
  ): void => {
    if (!node) return;
    const name = names[field];
    const type = typeOf(node, { shapes, path: [names.kind, field], name });
    if (name) parts.push(`${comment(hoverText(node))}export type ${name} = ${type};\n`);
    fixed.set(field, fieldLine(field, node, name ?? type, required));
  };
  bind("spec", fieldOf(schema, "spec"), isRequired(schema, "spec"));
  bind("status", statusSchemaOf(resource), false);

  const body = objectBody(schema, { shapes, path: [names.kind] }, fixed);
  parts.unshift(
    `${comment(hoverText(schema, deprecationOf(resource)))}export type ${names.kind} = ${body};\n`,
  );
  if (names.list) {
    const type = `core.List<${names.kind}, ${literal(descriptor.listKind)}>`;
    parts.push(`/** A list of {@link ${names.kind}}. */\nexport type ${names.list} = ${type};\n`);
  }
  return parts;
}

/** What to say under `@deprecated`, or false. */
export function deprecationOf({ descriptor }: NamedResource): string | false {
  return descriptor.deprecated && (descriptor.deprecationWarning ?? "");
}
