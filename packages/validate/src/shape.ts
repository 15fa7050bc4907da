// The light check for reads. It is an entry point of its own, so it must import neither CEL nor RE2.
import type { SchemaNode } from "@crds/core";
import { type Issue, type Key, pathOf, type Reason } from "./issue.js";
import { isObject, type JsonObject, own, typeOf } from "./json.js";
import { type AnySchema, once, rootOf } from "./schema.js";

export type { Issue, Key, Reason } from "./issue.js";

/** Whether an object has a version's shape, and where it does not. */
export interface ShapeResult {
  readonly valid: boolean;
  readonly issues: readonly Issue[];
}

/** A schema node in the form that is quickest to walk. Its children are prepared when a value first reaches them. */
interface Shape {
  readonly node: SchemaNode;
  readonly type: SchemaNode["type"] | "integer or string";
  readonly required: readonly string[];
  readonly fields: Map<string, Shape>;
  /** Of a list's items, or of a map's values. */
  element: Shape | undefined;
}

/** An issue on its way up from the value, gathering its keys. */
type Mismatch = { reason: Reason; message: string; keys: Key[] };

/**
 * Checks an object that was read from a cluster: types and required fields only. Extra fields and unknown enum
 * members, which a newer CRD may bring, are no mismatch.
 *
 * @example
 * const { valid, issues } = checkShape(CertificateSchema, object);
 */
export function checkShape(schema: AnySchema, object: unknown): ShapeResult {
  rootOf(schema);
  const found: Mismatch[] = [];
  check(rootShapeOf(schema), object, found);
  for (const key of ["apiVersion", "kind"] as const) {
    const actual = isObject(object) && object[key];
    if (typeof actual !== "string" || actual === schema.descriptor[key]) continue;
    found.push({
      reason: "FieldValueInvalid",
      message: `must be ${schema.descriptor[key]}`,
      keys: [key],
    });
  }
  return {
    valid: found.length === 0,
    issues: found.map((issue) => ({ path: pathOf(issue.keys), ...issue })),
  };
}

const text: SchemaNode = { type: "string" };

const rootShapeOf = once(({ openAPIV3Schema: root }: AnySchema): Shape => {
  const properties = {
    ...root.properties,
    apiVersion: text,
    kind: text,
    metadata: { type: "object" },
  } as const;
  // A controller writes the status later, so it is optional whatever the schema says.
  const required = new Set(["apiVersion", "kind", "metadata", ...(root.required ?? [])]);
  required.delete("status");
  return shapeOf({ ...root, type: "object", properties, required: [...required] });
});

const shapeOf = once((node: SchemaNode): Shape => {
  const required =
    node.required?.filter((name) => own(node.properties, name)?.default === undefined) ?? [];
  return {
    node,
    type: node["x-kubernetes-int-or-string"] ? "integer or string" : node.type,
    required: node["x-kubernetes-embedded-resource"]
      ? [...new Set(["apiVersion", "kind", ...required])]
      : required,
    fields: new Map(),
    element: undefined,
  };
});

/** The walk follows the schema, so a cycle in the value cannot keep it going. */
function check(shape: Shape, value: unknown, found: Mismatch[]): void {
  switch (shape.type) {
    case "string":
      if (typeof value === "string") return;
      break;
    case "boolean":
      if (typeof value === "boolean") return;
      break;
    case "integer":
      if (Number.isInteger(value)) return;
      break;
    case "number":
      if (Number.isFinite(value)) return;
      break;
    case "integer or string":
      if (typeof value === "string" || Number.isInteger(value)) return;
      break;
    default:
      if (shape.type !== "object" && Array.isArray(value)) checkItems(shape, value, found);
      else if (shape.type !== "array" && isObject(value)) checkFields(shape, value, found);
      else if (shape.type !== undefined) break;
      return;
  }
  if (value === null && shape.node.nullable) return;
  const message = `must be of type ${shape.type}, not ${typeOf(value)}`;
  found.push({ reason: "FieldValueTypeInvalid", message, keys: [] });
}

function checkItems(shape: Shape, items: unknown[], found: Mismatch[]): void {
  shape.element ??= shape.node.items && shapeOf(shape.node.items);
  if (!shape.element) return;
  for (let index = 0; index < items.length; index++)
    checkChild(shape.element, index, items[index], found);
}

function checkFields(shape: Shape, object: JsonObject, found: Mismatch[]): void {
  for (const key in object) {
    const field = shape.element ?? shape.fields.get(key) ?? prepareField(shape, key);
    const value = object[key];
    if (field && value !== undefined) checkChild(field, key, value, found);
  }
  for (const key of shape.required) {
    if (own(object, key) === undefined)
      found.push({ reason: "FieldValueRequired", message: "is required", keys: [key] });
  }
}

function prepareField(shape: Shape, key: string): Shape | undefined {
  const { properties, additionalProperties } = shape.node;
  const declared = own(properties, key);
  if (declared) return shape.fields.set(key, shapeOf(declared)).get(key);
  if (typeof additionalProperties !== "object") return undefined;
  if (!properties) shape.element = shapeOf(additionalProperties);
  return shapeOf(additionalProperties);
}

function checkChild(shape: Shape, key: Key, value: unknown, found: Mismatch[]): void {
  const before = found.length;
  check(shape, value, found);
  for (let index = before; index < found.length; index++) found[index]?.keys.unshift(key);
}
