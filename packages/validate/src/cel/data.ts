// An object's data as rules see it: the schema decides each value's CEL type.
import { identityOf } from "../extensions.js";
import { parseLooseDuration, parseRfc3339, type Time } from "../formats/time.js";
import { fingerprint, isInt64, isObject, own } from "../json.js";
import { type Prepared, prepare } from "../prepare.js";
import { duration, Failure, type List, Struct, Tagged, Unsupported, type Value } from "./values.js";

const text = { type: "string" } as const;
const resourceFields = prepare({
  properties: {
    apiVersion: text,
    kind: text,
    metadata: { type: "object", properties: { name: text, generateName: text } },
  },
}).properties;

/** Converts JSON to the CEL value that its schema calls for. */
export function toValue(schema: Prepared, data: unknown, isResource: boolean = schema.embedded): Value {
  const { type, format } = schema.node;
  if (typeof data === "string" && type === "string") return format ? formatted(format, data) : data;
  if (data === null)
    return schema.nullable ? null : new Failure("invalid data, got null for schema with nullable=false");
  if (type === "object" && isObject(data)) {
    const { values } = schema;
    if (!values) return new Struct(schema, data, isResource);
    return new Map(Object.keys(data).map((key) => [key, toValue(values, data[key])]));
  }
  if (type === "array" && Array.isArray(data) && schema.items) return toList(schema, schema.items, data);
  if (type === "boolean" && typeof data === "boolean") return data;
  if (type === "number" && typeof data === "number") return data;
  const isEither = schema.node["x-kubernetes-int-or-string"];
  if ((type === "integer" || isEither) && isInt64(data)) return BigInt(data);
  if (isEither && typeof data === "string") return data;
  if (type || isEither) return new Failure(`invalid data, expected ${type ?? "an integer or a string"}`);
  throw new Unsupported("it reads a field that has no type");
}

function formatted(format: string, data: string): Value {
  const convert = own(converters, format);
  return convert ? (convert(data) ?? new Failure(`Invalid ${format} formatted string ${data}`)) : data;
}

const toTimestamp = (time: Time | undefined): Value | undefined => time && new Tagged("timestamp", time, time.instant);

const converters: { readonly [format: string]: (data: string) => Value | undefined } = {
  date: (data) => toTimestamp(parseRfc3339(`${data}T00:00:00Z`)),
  "date-time": (data) => toTimestamp(parseRfc3339(data)),
  duration(data: string): Value | undefined {
    const span = parseLooseDuration(data);
    return span === undefined ? undefined : duration(span);
  },
  // The format's check wants standard base 64, but rules get the value through the URL alphabet.
  byte(data: string): Value | undefined {
    if (data.length % 4 !== 0 || !/^[A-Za-z\d]*={0,2}$/.test(data)) return undefined;
    return Uint8Array.from(atob(data), (character) => character.charCodeAt(0));
  },
};

function toList({ node }: Prepared, items: Prepared, data: unknown[]): List {
  const list: List = data.map((item) => toValue(items, item));
  const mapKeys = node["x-kubernetes-list-map-keys"];
  if (mapKeys) list.identify = (item) => (item instanceof Struct ? identityOf(item.data, mapKeys) : item);
  else if (node["x-kubernetes-list-type"] === "set") list.identify = identifyMember;
  return list;
}

function identifyMember(item: Value): unknown {
  if (item instanceof Struct) return fingerprint(item.data);
  return item instanceof Tagged ? item.identity : item;
}

/** A declared field's value, by its name in the schema. A null counts as absent. */
export function fieldOf(struct: Struct, name: string): Value | undefined {
  const schema = (struct.isResource && resourceFields.get(name)) || struct.schema.properties.get(name);
  if (!schema) throw new Unsupported(`it reads the field ${name}, which the schema does not declare`);
  const data = own(struct.data, name);
  if (data === undefined || data === null) return undefined;
  if (typeof data !== "object") return toValue(schema, data);
  // A loop may read one long list again and again.
  struct.converted ??= new Map();
  return struct.converted.get(name) ?? struct.converted.set(name, toValue(schema, data)).get(name);
}

const escapes: { readonly [word: string]: string } = { underscores: "__", dot: ".", dash: "-", slash: "/" };

/** The name in the schema of a field as a rule writes it: `x__dash__y` is `x-y`, and `__if__` is `if`. */
export function unescapeField(name: string): string {
  return name.replace(/__([a-z]+)__/g, (_, word: string) => own(escapes, word) ?? word);
}
