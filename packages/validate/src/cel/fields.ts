// The fields of an object, which are converted when they are first needed.
import { getOwn } from "../json.js";
import { type Prepared, prepare } from "../prepare.js";
import { toValue } from "./data.js";
import { type Struct, Unsupported, type Value } from "./values.js";

const stringNode = { type: "string" } as const;
const resourceFields = prepare({
  properties: {
    apiVersion: stringNode,
    kind: stringNode,
    metadata: { type: "object", properties: { name: stringNode, generateName: stringNode } },
  },
}).properties;

/**
 * Returns a field's schema. A resource always has `apiVersion`, `kind`, `metadata.name` and
 * `metadata.generateName`. Its own schema for them applies only if it declares all four.
 */
export function schemaOfField(
  { schema: { properties }, isResource }: Pick<Struct, "schema" | "isResource">,
  name: string,
): Prepared | undefined {
  const implied = isResource ? resourceFields.get(name) : undefined;
  return implied && !declaresAll(properties, resourceFields) ? implied : properties.get(name);
}

function declaresAll(properties: Prepared["properties"], wanted: Prepared["properties"]): boolean {
  return [...wanted].every(([name, { type, properties: below }]) => {
    const declared = properties.get(name);
    return (
      declared !== undefined && declared.type === type && declaresAll(declared.properties, below)
    );
  });
}

/** Reads a field for a rule, by its name in the schema. */
export function readField(struct: Struct, name: string): Value | undefined {
  const node = schemaOfField(struct, name)?.node;
  if (!node) throw new Unsupported(`it reads the field ${name}, which the schema does not declare`);
  if (!node.type && !node["x-kubernetes-int-or-string"]) {
    throw new Unsupported("it reads a field that has no type");
  }
  return convertField(struct, name);
}

/** Converts a declared field to a CEL value. A null counts as absent. */
export function convertField(struct: Struct, name: string): Value | undefined {
  const data = getOwn(struct.data, name);
  const schema = data === undefined || data === null ? undefined : schemaOfField(struct, name);
  if (!schema) return undefined;
  if (typeof data !== "object") return toValue(schema, data);
  // Objects and lists are cached, because a loop can read one long list many times.
  struct.converted ??= new Map();
  if (!struct.converted.has(name)) struct.converted.set(name, toValue(schema, data));
  return struct.converted.get(name);
}
