// An object's data as rules see it: the schema decides each value's CEL type.
import { identityOf } from "../extensions.js";
import { parseLooseDuration, parseRfc3339, type Time } from "../formats/time.js";
import { fingerprint, isInt64, isObject, own } from "../json.js";
import type { Prepared } from "../prepare.js";
import { isEscaped } from "./escapes.js";
import { duration, Failure, fail, type List, Struct, Tagged, type Value } from "./values.js";

const emptyData = new WeakSet<object>();

/** Whether a value is an empty list or map of the object's, which the server does not count as a zero value. */
export function isEmptyData(value: Value): boolean {
  return emptyData.has(value as object);
}

/** Converts JSON to the CEL value that its schema calls for. */
export function toValue(
  schema: Prepared,
  data: unknown,
  isResource: boolean = schema.embedded,
): Value {
  const { type, format } = schema.node;
  if (typeof data === "string" && type === "string") return format ? formatted(format, data) : data;
  if (data === null)
    return schema.nullable
      ? null
      : new Failure("invalid data, got null for schema with nullable=false");
  if (type === "object" && isObject(data)) {
    const { values } = schema;
    if (!values) return new Struct(schema, data, isResource);
    const map = new Map(Object.keys(data).map((key) => [key, toValue(values, data[key])]));
    if (map.size === 0) emptyData.add(map);
    return map;
  }
  if (type === "array" && Array.isArray(data) && schema.items)
    return toList(schema, schema.items, data);
  if (type === "boolean" && typeof data === "boolean") return data;
  if (type === "number" && typeof data === "number") return data;
  const isEither = schema.node["x-kubernetes-int-or-string"];
  if ((type === "integer" || isEither) && isInt64(data)) return BigInt(data);
  if (isEither && typeof data === "string") return data;
  if (type || isEither)
    return new Failure(`invalid data, expected ${type ?? "an integer or a string"}`);
  // No rule can read a value that has no type, but one can compare what holds it.
  return new Tagged("untyped", fingerprint(data));
}

function formatted(format: string, data: string): Value {
  const convert = own(converters, format);
  return convert
    ? (convert(data) ?? new Failure(`Invalid ${format} formatted string ${data}`))
    : data;
}

const toTimestamp = (time: Time | undefined): Value | undefined =>
  time && new Tagged("timestamp", time, time.instant);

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
  // The server looks for an item's keys under their escaped names, and so misses one such as `namespace`.
  const mapKeys = node["x-kubernetes-list-map-keys"]?.filter((name) => !isEscaped(name));
  if (mapKeys)
    list.identify = (item) => (item instanceof Struct ? identityOf(item.data, mapKeys) : item);
  else if (node["x-kubernetes-list-type"] === "set") list.identify = identifyMember;
  if (list.length === 0) emptyData.add(list);
  return list;
}

/** The server looks for converted members among those of the JSON, so one that conversion changes is never found. */
function identifyMember(item: Value): unknown {
  if (item instanceof Tagged || Number.isInteger(item)) return Symbol();
  return typeof item === "object" && item !== null
    ? fail("a set of objects, lists or bytes cannot be compared")
    : item;
}
