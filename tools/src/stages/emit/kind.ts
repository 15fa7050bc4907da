import type { SchemaNode } from "@crds/core";
import { fieldOf, isRequired, type NamedResource, statusSchemaOf } from "../model/index.js";
import { deprecationOf, hoverText } from "./hover.js";
import { type Alias, type Field, literalType, reference } from "./printer.js";
import type { Shapes } from "./shapes.js";
import { literal } from "./syntax.js";
import { metadataType, shapeOf, typeOf } from "./types.js";

/** A kind's exported types: the object, its spec and status, and its list. */
export function kindAliases(resource: NamedResource, shapes: Shapes): Alias[] {
  const { descriptor, schema, names } = resource;
  const aliases: Alias[] = [];
  const fields: Field[] = [
    { name: "apiVersion", type: literalType([descriptor.apiVersion]), required: true },
    { name: "kind", type: literalType([descriptor.kind]), required: true },
    { name: "metadata", type: metadataType("core.ObjectMeta", schema), required: true },
  ];

  const addExportedField = (name: "spec" | "status", node: SchemaNode, required: boolean): void => {
    const exportName = names[name];
    const type = typeOf(node, { shapes, path: [names.kind, name], exportName });
    const hover = hoverText(node);
    if (exportName) aliases.push({ name: exportName, type, exported: true, hover });
    fields.push({ name, type: exportName ? reference(exportName) : type, required, hover });
  };
  const spec = fieldOf(schema, "spec");
  const status = statusSchemaOf(resource);
  if (spec) addExportedField("spec", spec, isRequired(schema, "spec"));
  if (status) addExportedField("status", status, false);

  aliases.unshift({
    name: names.kind,
    type: shapeOf(schema, { shapes, path: [names.kind] }, fields),
    exported: true,
    hover: hoverText(schema, deprecationOf(descriptor)),
  });
  if (names.list) {
    aliases.push({
      name: names.list,
      type: reference(`core.List<${names.kind}, ${literal(descriptor.listKind)}>`),
      exported: true,
      hover: `A list of {@link ${names.kind}}.`,
    });
  }
  return aliases;
}
