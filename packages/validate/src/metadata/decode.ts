// The server reads metadata into a Go struct and writes it out again, which drops what is empty.
import { parseRfc3339, zeroTime } from "../formats/time.js";
import { type Issue, issueAt, type Key } from "../issue.js";
import { isInt64, isObject, type JsonObject, put, typeOf } from "../json.js";
import { limits } from "../limits.js";
import { unknownField } from "../suggest.js";

/** Where the reading of metadata stands. */
export interface Reading {
  readonly keys: Key[];
  /** Unknown fields and wrong types. */
  readonly issues: Issue[];
  /** Copies a value of any shape. */
  json(value: unknown, key: string): unknown;
}

/** Reads a value, which is not null, as one Go type. Nothing comes back for a value that Go leaves out. */
type Reader = (value: unknown, reading: Reading) => unknown;

function refuse(type: string, value: unknown, { keys, issues }: Reading): undefined {
  issues.push(issueAt(keys, "BadRequest", `must be ${type}, not ${typeOf(value)}`));
}

function readChild(reader: Reader, key: Key, value: unknown, reading: Reading): unknown {
  if (value === null || value === undefined) return undefined;
  reading.keys.push(key);
  const read = reader(value, reading);
  reading.keys.pop();
  return read;
}

const text: Reader = (value, reading) =>
  typeof value === "string" ? value || undefined : refuse("a string", value, reading);
const flag: Reader = (value, reading) =>
  typeof value === "boolean" ? value : refuse("a boolean", value, reading);
const integer: Reader = (value, reading) =>
  isInt64(value) ? value : refuse("an integer", value, reading);

/** client-node hands out timestamps as `Date`s. */
const time: Reader = (value, { keys, issues }) => {
  const written = value instanceof Date ? value.toJSON() : value;
  const instant = typeof written === "string" ? parseRfc3339(written)?.instant : undefined;
  if (instant === zeroTime) return undefined;
  if (instant !== undefined)
    return new Date(Number(instant / 1_000_000n)).toISOString().replace(/\.\d+/, "");
  issues.push(issueAt(keys, "BadRequest", "must be a time such as 2024-01-31T12:00:00Z"));
  return undefined;
};

const textMap: Reader = (value, reading) => {
  if (!isObject(value)) return refuse("a map", value, reading);
  let map: JsonObject | undefined;
  for (const name in value) {
    // biome-ignore lint/suspicious/noPrototypeBuiltins: in a `for…in`, V8 makes just this spelling free.
    const entry = Object.prototype.hasOwnProperty.call(value, name) ? value[name] : undefined;
    if (entry === undefined) continue;
    map ??= {};
    put(
      map,
      name,
      typeof entry === "string" ? entry : (readChild(text, name, entry, reading) ?? ""),
    );
  }
  return map;
};

function listOf(reader: Reader, zero: unknown): Reader {
  return (value, reading) => {
    if (!Array.isArray(value) || value.length > limits.values)
      return refuse("a list", value, reading);
    const items = Array.from(
      value,
      (item, index) => readChild(reader, index, item ?? zero, reading) ?? zero,
    );
    return items.length > 0 ? items : undefined;
  };
}

type Fields = ReadonlyMap<string, Reader>;

const fieldsOf = (readers: { [name: string]: Reader }): Fields => new Map(Object.entries(readers));

function readField(
  fields: Fields,
  name: string,
  value: unknown,
  read: JsonObject,
  reading: Reading,
): void {
  const reader = fields.get(name);
  const field = reader && readChild(reader, name, value, reading);
  if (field !== undefined) read[name] = field;
  if (reader || value === undefined) return;
  reading.issues.push(
    issueAt([...reading.keys, name], "UnknownField", unknownField(name, fields.keys())),
  );
}

function struct(readers: { [name: string]: Reader }, always?: JsonObject): Reader {
  const fields = fieldsOf(readers);
  return (value, reading) => {
    if (!isObject(value)) return refuse("an object", value, reading);
    const read: JsonObject = { ...always };
    for (const name in value) readField(fields, name, value[name], read, reading);
    return read;
  };
}

const ownerReference = struct(
  {
    apiVersion: text,
    kind: text,
    name: text,
    uid: text,
    controller: flag,
    blockOwnerDeletion: flag,
  },
  { apiVersion: "", kind: "", name: "", uid: "" },
);

const managedFieldsEntry = struct({
  manager: text,
  operation: text,
  apiVersion: text,
  time,
  fieldsType: text,
  fieldsV1: (value, reading) => reading.json(value, "fieldsV1"),
  subresource: text,
});

const objectMeta = fieldsOf({
  name: text,
  generateName: text,
  namespace: text,
  selfLink: text,
  uid: text,
  resourceVersion: text,
  generation: (value, reading) => integer(value, reading) || undefined,
  creationTimestamp: time,
  deletionTimestamp: time,
  deletionGracePeriodSeconds: integer,
  labels: textMap,
  annotations: textMap,
  ownerReferences: listOf(ownerReference, {}),
  finalizers: listOf(text, ""),
  managedFields: listOf(managedFieldsEntry, {}),
});

/** A copy of an object's metadata, as the server keeps it. */
export function decodeMetadata(value: unknown, reading: Reading): JsonObject {
  const read: JsonObject = {};
  if (!isObject(value)) {
    if (value !== null) refuse("an object", value, reading);
    return read;
  }
  for (const name in value) {
    const field = value[name];
    const isText = typeof field === "string" && field !== "";
    // Nearly every object has these two, and V8 stores a field far sooner when the code spells its name.
    if (isText && name === "name") read.name = field;
    else if (isText && name === "namespace") read.namespace = field;
    else readField(objectMeta, name, field, read, reading);
  }
  return read;
}
