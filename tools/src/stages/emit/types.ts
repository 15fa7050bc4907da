// Translates a CRD's schema into the type of the values that the API server accepts for it.
//
// A kind may be called `Record` or `Array`, so the types use no global name. They are aliases,
// because an interface does not fit an open field, and cannot be spelt out in the declarations of
// a user's own library.
import type { SchemaNode } from "@crds/core";
import {
  allowsNull,
  enumOf,
  fieldOf,
  isEmbeddedResource,
  isRequired,
  itemsOf,
  opennessOf,
  resourceFields,
  typesOf,
  valuesOf,
  withResourceFields,
} from "../model/index.js";
import { hoverText } from "./hover.js";
import { type Field, literalType, objectType, reference, type TypeSchema } from "./printer.js";
import type { Shapes } from "./shapes.js";
import { literal } from "./syntax.js";

/** Where a node is in its module, which decides what its shape is called. */
export interface Position {
  readonly shapes: Shapes;
  /** The kind, then the field names. */
  readonly path: readonly string[];
  /** The name under which the node's type is exported, if it is. */
  readonly exportName?: string;
}

const unknown = reference("unknown");
const never = reference("never");
const primitives = {
  string: { type: "string" },
  number: { type: "number" },
  boolean: { type: "boolean" },
  null: { type: "null" },
} satisfies Record<string, TypeSchema>;

/** TypeScript sees these functions on every object. */
const inheritedNames = new Set([
  "constructor",
  "hasOwnProperty",
  "isPrototypeOf",
  "propertyIsEnumerable",
  "toLocaleString",
  "toString",
  "valueOf",
]);

/** The type of the values that the API server accepts for a node. */
export function typeOf(node: SchemaNode, position: Position): TypeSchema {
  const allowed = enumOf(node);
  if (allowed?.length === 0) return never;
  // The server compares objects and lists with an enum after it has filled in their defaults, so
  // such an enum does not list everything that may be written.
  if (allowed?.every((value) => typeof value !== "object")) return literalType(allowed);

  const types = nonNullTypes(node, position);
  if (types[0] === unknown) return unknown;
  if (allowsNull(node)) types.push(primitives.null);
  return types.length > 1 ? { anyOf: types } : (types[0] ?? never);
}

/** An object's type. The `leading` fields come first, and replace declared ones of their names. */
export function shapeOf(
  node: SchemaNode,
  { shapes, path }: Position,
  leading: readonly Field[],
): TypeSchema {
  const fields = [...leading];
  for (const [name, schema] of Object.entries(node.properties ?? {})) {
    if (leading.some((field) => field.name === name)) continue;
    const type = typeOf(schema, { shapes, path: [...path, name] });
    const required = isRequired(node, name);
    // An object without such a field still has the inherited function, and must fit the type.
    const mayBeInherited = !required && inheritedNames.has(name);
    fields.push({
      name,
      type: mayBeInherited ? { anyOf: [type, reference(`{}["${name}"]`)] } : type,
      required,
      hover: hoverText(schema),
    });
  }
  return objectType(fields, opennessOf(node) === "closed" ? undefined : unknown);
}

/** The only names that a resource may have, if its schema lists them. */
export function allowedNames(resource: SchemaNode): unknown[] | undefined {
  return enumOf(fieldOf(fieldOf(resource, "metadata") ?? {}, "name") ?? {});
}

/** One of core's metadata types, narrowed to a resource's {@link allowedNames}. */
export function metadataType(coreType: string, resource: SchemaNode): TypeSchema {
  const names = allowedNames(resource)?.map(literal);
  return reference(names ? `${coreType} & { name?: ${names.join(" | ") || "never"} }` : coreType);
}

function nonNullTypes(node: SchemaNode, position: Position): TypeSchema[] {
  if (node["x-kubernetes-int-or-string"]) return [primitives.number, primitives.string];
  if (node.type) return [typeAs(node.type, node, position)];

  const stated = typesOf(node);
  const describesContents = node.properties || node.items || node.additionalProperties;
  if (!stated && !describesContents) return [unknown];
  // With no type, what the node says of fields binds only objects, and of items only lists.
  const jsonTypes = stated ?? ["string", "number", "boolean", "array", "object"];
  const unexported = { ...position, exportName: undefined };
  return [...new Set(jsonTypes.map((jsonType) => typeAs(jsonType, node, unexported)))];
}

/** The type of those of a node's values that have one JSON type. */
function typeAs(jsonType: string, node: SchemaNode, position: Position): TypeSchema {
  switch (jsonType) {
    case "array":
      return { type: "array", items: typeOf(itemsOf(node), inside(position, "item")) };
    case "object":
      return node.properties || isEmbeddedResource(node)
        ? sharedShapeOf(node, position)
        : mapType(node, position);
    case "integer":
      return primitives.number;
    default:
      return primitives[jsonType as keyof typeof primitives];
  }
}

function sharedShapeOf(node: SchemaNode, position: Position): TypeSchema {
  const { shapes, path, exportName } = position;
  const leading = isEmbeddedResource(node) ? embeddedFields(node, position) : [];
  const shape = shapeOf(node, position, leading);
  // The export of a nullable node is a union, so its name cannot stand for the shape alone.
  if (exportName && !allowsNull(node)) return shapes.exportAs(exportName, shape);
  return shapes.share(shape, path);
}

/** The type of an object that declares no field. */
function mapType(node: SchemaNode, position: Position): TypeSchema {
  const values = valuesOf(node);
  if (values) return objectType([], typeOf(values, inside(position, "value")));
  return objectType([], opennessOf(node) === "open" ? unknown : never);
}

/** The fields that the server gives an embedded resource, whatever its schema declares. */
function embeddedFields(node: SchemaNode, { shapes, path }: Position): Field[] {
  const resource = withResourceFields(node);
  return resourceFields.map((name) => {
    if (name === "metadata") {
      const type = metadataType("core.EmbeddedMeta", node);
      return { name, type, required: isRequired(node, name) };
    }
    const schema = fieldOf(resource, name) ?? {};
    const type = typeOf(schema, { shapes, path });
    return { name, type, required: isRequired(resource, name), hover: hoverText(schema) };
  });
}

/** The position of a list's items or of a map's values. */
function inside({ shapes, path }: Position, part: "item" | "value"): Position {
  return { shapes, path: [...path.slice(0, -1), `${path.at(-1)} ${part}`] };
}
