// The server reads metadata into a Go struct and writes it out again, which drops what is empty.
import { parseRfc3339, zeroTime } from "../formats/time.js";
import { type Issue, issueAt, type Key } from "../issue.js";
import { isInt64, isObject, type JsonObject, setOwn, typeOf } from "../json.js";
import { limits } from "../limits.js";
import { describeUnknownField } from "../suggest.js";

/** The position of the metadata reader, and the issues that it has found. */
export interface ReadState {
  readonly keys: Key[];
  /** Unknown fields and wrong types. */
  readonly issues: Issue[];
  /** Copies a value of any shape. */
  copyJson(value: unknown, key: string): unknown;
}

/** Reads a non-null value as one Go type. Returns undefined for a value that Go omits. */
type Reader = (value: unknown, state: ReadState) => unknown;

function refuse(type: string, value: unknown, { keys, issues }: ReadState): undefined {
  issues.push(issueAt(keys, "BadRequest", `must be ${type}, not ${typeOf(value)}`));
}

function readChild(reader: Reader, key: Key, value: unknown, state: ReadState): unknown {
  if (value === null || value === undefined) return undefined;
  state.keys.push(key);
  const read = reader(value, state);
  state.keys.pop();
  return read;
}

const readString: Reader = (value, state) =>
  typeof value === "string" ? value || undefined : refuse("a string", value, state);
const readBoolean: Reader = (value, state) =>
  typeof value === "boolean" ? value : refuse("a boolean", value, state);
const readInteger: Reader = (value, state) =>
  isInt64(value) ? value : refuse("an integer", value, state);

/** Accepts a `Date` too, because client-node returns timestamps as dates. */
const readTime: Reader = (value, { keys, issues }) => {
  const written = value instanceof Date ? value.toJSON() : value;
  const instant = typeof written === "string" ? parseRfc3339(written)?.instant : undefined;
  if (instant === zeroTime) return undefined;
  if (instant !== undefined) {
    return new Date(Number(instant / 1_000_000n)).toISOString().replace(/\.\d+/, "");
  }
  issues.push(issueAt(keys, "BadRequest", "must be a time such as 2024-01-31T12:00:00Z"));
  return undefined;
};

const readStringMap: Reader = (value, state) => {
  if (!isObject(value)) return refuse("a map", value, state);
  let map: JsonObject | undefined;
  for (const name in value) {
    // biome-ignore lint/suspicious/noPrototypeBuiltins: V8 optimizes only this form in `for…in`.
    const entry = Object.prototype.hasOwnProperty.call(value, name) ? value[name] : undefined;
    if (entry === undefined) continue;
    map ??= {};
    const text = typeof entry === "string" ? entry : readChild(readString, name, entry, state);
    setOwn(map, name, text ?? "");
  }
  return map;
};

function createListReader(reader: Reader, zero: unknown): Reader {
  return (value, state) => {
    if (!Array.isArray(value) || value.length > limits.values) {
      return refuse("a list", value, state);
    }
    const items = Array.from(
      value,
      (item, index) => readChild(reader, index, item ?? zero, state) ?? zero,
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
  state: ReadState,
): void {
  const reader = fields.get(name);
  const field = reader && readChild(reader, name, value, state);
  if (field !== undefined) read[name] = field;
  if (reader || value === undefined) return;
  const message = describeUnknownField(name, fields.keys());
  state.issues.push(issueAt([...state.keys, name], "UnknownField", message));
}

function createStructReader(readers: { [name: string]: Reader }, zeroValues?: JsonObject): Reader {
  const fields = fieldsOf(readers);
  return (value, state) => {
    if (!isObject(value)) return refuse("an object", value, state);
    const read: JsonObject = { ...zeroValues };
    for (const name in value) readField(fields, name, value[name], read, state);
    return read;
  };
}

const readOwnerReference = createStructReader(
  {
    apiVersion: readString,
    kind: readString,
    name: readString,
    uid: readString,
    controller: readBoolean,
    blockOwnerDeletion: readBoolean,
  },
  { apiVersion: "", kind: "", name: "", uid: "" },
);

const readManagedFieldsEntry = createStructReader({
  manager: readString,
  operation: readString,
  apiVersion: readString,
  time: readTime,
  fieldsType: readString,
  fieldsV1: (value, state) => state.copyJson(value, "fieldsV1"),
  subresource: readString,
});

const objectMetaFields = fieldsOf({
  name: readString,
  generateName: readString,
  namespace: readString,
  selfLink: readString,
  uid: readString,
  resourceVersion: readString,
  generation: (value, state) => readInteger(value, state) || undefined,
  creationTimestamp: readTime,
  deletionTimestamp: readTime,
  deletionGracePeriodSeconds: readInteger,
  labels: readStringMap,
  annotations: readStringMap,
  ownerReferences: createListReader(readOwnerReference, {}),
  finalizers: createListReader(readString, ""),
  managedFields: createListReader(readManagedFieldsEntry, {}),
});

/** Copies an object's metadata in the form in which the server stores it. */
export function decodeMetadata(value: unknown, state: ReadState): JsonObject {
  const read: JsonObject = {};
  if (!isObject(value)) {
    if (value !== null) refuse("an object", value, state);
    return read;
  }
  for (const name in value) {
    const field = value[name];
    const isText = typeof field === "string" && field !== "";
    // Nearly every object has these two, and V8 stores a field faster when its name is a literal.
    if (isText && name === "name") read.name = field;
    else if (isText && name === "namespace") read.namespace = field;
    else readField(objectMetaFields, name, field, read, state);
  }
  return read;
}
