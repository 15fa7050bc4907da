// The fields of an object, which are converted when they are first needed.
import { own } from "../json.js";
import { type Prepared, prepare } from "../prepare.js";
import { toValue } from "./data.js";
import { type Struct, Unsupported, type Value } from "./values.js";

const text = { type: "string" } as const;
const resourceFields = prepare({
  properties: {
    apiVersion: text,
    kind: text,
    metadata: { type: "object", properties: { name: text, generateName: text } },
  },
}).properties;

/** A field's schema. A resource has its type and its name, and no other metadata unless it declares all of those. */
export function schemaOfField(
  { schema: { properties }, isResource }: Struct,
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

/** The value of a field that a rule reads, by its name in the schema. */
export function fieldOf(struct: Struct, name: string): Value | undefined {
  const node = schemaOfField(struct, name)?.node;
  if (!node) throw new Unsupported(`it reads the field ${name}, which the schema does not declare`);
  if (!node.type && !node["x-kubernetes-int-or-string"])
    throw new Unsupported("it reads a field that has no type");
  return convertedField(struct, name);
}

/** A declared field's value. A null counts as absent. */
export function convertedField(struct: Struct, name: string): Value | undefined {
  const data = own(struct.data, name);
  const schema = data === undefined || data === null ? undefined : schemaOfField(struct, name);
  if (!schema) return undefined;
  if (typeof data !== "object") return toValue(schema, data);
  // A loop may read one long list again and again.
  struct.converted ??= new Map();
  return struct.converted.get(name) ?? struct.converted.set(name, toValue(schema, data)).get(name);
}
