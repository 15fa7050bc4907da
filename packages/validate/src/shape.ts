// The light check for reads is an entry point of its own, so it must import neither CEL nor RE2.
import type { SchemaNode } from "@crds/core";
import { type Issue, type Key, pathOf, type Reason } from "./issue.js";
import { getOwn, isObject, type JsonObject, typeOf } from "./json.js";
import { type AnySchema, memoize, rootOf } from "./schema.js";

export type { Issue, Key, Reason } from "./issue.js";

/** Whether an object has a version's shape, and where it does not. */
export interface ShapeResult {
  readonly valid: boolean;
  readonly issues: readonly Issue[];
}

/** A schema node, prepared for walking. Each child is prepared when a value first reaches it. */
interface Shape {
  readonly node: SchemaNode;
  readonly type: SchemaNode["type"] | "integer or string";
  readonly required: readonly string[];
  readonly fields: Map<string, Shape>;
  /** The shape of a list's items, or of a map's values. */
  element: Shape | undefined;
}

/** An issue without its path. Its keys are added as the walk returns from the value. */
type Mismatch = { reason: Reason; message: string; keys: Key[] };

/**
 * Checks the types and required fields of an object that was read from a cluster. Extra fields and
 * unknown enum members are allowed, because a newer CRD can add them.
 *
 * @example
 * const { valid, issues } = checkShape(CertificateSchema, object);
 */
export function checkShape(schema: AnySchema, object: unknown): ShapeResult {
  rootOf(schema);
  const mismatches: Mismatch[] = [];
  checkValue(rootShapeOf(schema), object, mismatches);
  for (const key of ["apiVersion", "kind"] as const) {
    const actual = isObject(object) && object[key];
    if (typeof actual !== "string" || actual === schema.descriptor[key]) continue;
    mismatches.push({
      reason: "FieldValueInvalid",
      message: `must be ${schema.descriptor[key]}`,
      keys: [key],
    });
  }
  return {
    valid: mismatches.length === 0,
    issues: mismatches.map((issue) => ({ path: pathOf(issue.keys), ...issue })),
  };
}

const stringNode: SchemaNode = { type: "string" };

/** Go writes null for some empty fields, and leaves out others that OpenAPI calls required. */
const asGoWrites: (node: SchemaNode) => SchemaNode = memoize((node: SchemaNode): SchemaNode => {
  const { properties, items, additionalProperties: values } = node;
  const fields = Object.entries(properties ?? {}).map(([name, field]) => [name, asGoWrites(field)]);
  return {
    ...node,
    nullable: true,
    required: [],
    ...(properties && { properties: Object.fromEntries(fields) }),
    ...(items && { items: asGoWrites(items) }),
    ...(typeof values === "object" && { additionalProperties: asGoWrites(values) }),
  };
});

const rootShapeOf = memoize(({ descriptor, openAPIV3Schema: node }: AnySchema): Shape => {
  const root = descriptor.builtIn ? { ...asGoWrites(node), nullable: false } : node;
  const properties = {
    ...root.properties,
    apiVersion: stringNode,
    kind: stringNode,
    metadata: { type: "object" },
  } as const;
  // A controller writes the status later, so it is optional whatever the schema says.
  const required = new Set(["apiVersion", "kind", "metadata", ...(root.required ?? [])]);
  required.delete("status");
  return shapeOf({ ...root, type: "object", properties, required: [...required] });
});

const shapeOf = memoize((node: SchemaNode): Shape => {
  const required =
    node.required?.filter((name) => getOwn(node.properties, name)?.default === undefined) ?? [];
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

/** The walk follows the schema, so it ends even if the value has a cycle. */
function checkValue(shape: Shape, value: unknown, mismatches: Mismatch[]): void {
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
      if (shape.type !== "object" && Array.isArray(value)) checkItems(shape, value, mismatches);
      else if (shape.type !== "array" && isObject(value)) checkFields(shape, value, mismatches);
      else if (shape.type !== undefined) break;
      return;
  }
  if (value === null && shape.node.nullable) return;
  const message = `must be of type ${shape.type}, not ${typeOf(value)}`;
  mismatches.push({ reason: "FieldValueTypeInvalid", message, keys: [] });
}

function checkItems(shape: Shape, items: unknown[], mismatches: Mismatch[]): void {
  shape.element ??= shape.node.items && shapeOf(shape.node.items);
  if (!shape.element) return;
  for (let index = 0; index < items.length; index++) {
    checkChild(shape.element, index, items[index], mismatches);
  }
}

function checkFields(shape: Shape, object: JsonObject, mismatches: Mismatch[]): void {
  for (const key in object) {
    const field = shape.element ?? shape.fields.get(key) ?? prepareField(shape, key);
    const value = object[key];
    if (field && value !== undefined) checkChild(field, key, value, mismatches);
  }
  for (const key of shape.required) {
    if (getOwn(object, key) === undefined) {
      mismatches.push({ reason: "FieldValueRequired", message: "is required", keys: [key] });
    }
  }
}

function prepareField(shape: Shape, key: string): Shape | undefined {
  const { properties, additionalProperties } = shape.node;
  const declared = getOwn(properties, key);
  if (declared) return shape.fields.set(key, shapeOf(declared)).get(key);
  if (typeof additionalProperties !== "object") return undefined;
  if (!properties) shape.element = shapeOf(additionalProperties);
  return shapeOf(additionalProperties);
}

function checkChild(shape: Shape, key: Key, value: unknown, mismatches: Mismatch[]): void {
  const before = mismatches.length;
  checkValue(shape, value, mismatches);
  for (let index = before; index < mismatches.length; index++) mismatches[index]?.keys.unshift(key);
}
