// The server reads metadata into a Go struct and writes it out again, which drops what is empty.
import { parseRfc3339 } from "../formats/time.js";
import { type Issue, issueAt, type Key } from "../issue.js";
import { isInt64, isObject, type JsonObject, put, typeOf } from "../json.js";
import { unknownField } from "../suggest.js";

/** Reads a value, which is not null, as one Go type. Nothing comes back for a value that Go leaves out. */
type Reader = (value: unknown, keys: Key[], issues: Issue[]) => unknown;

function refuse(type: string, value: unknown, keys: Key[], issues: Issue[]): undefined {
  issues.push(issueAt(keys, "BadRequest", `must be ${type}, not ${typeOf(value)}`));
}

function readChild(reader: Reader, key: Key, value: unknown, keys: Key[], issues: Issue[]): unknown {
  keys.push(key);
  const read = value === null ? undefined : reader(value, keys, issues);
  keys.pop();
  return read;
}

const text: Reader = (value, keys, issues) =>
  typeof value === "string" ? value || undefined : refuse("a string", value, keys, issues);
const flag: Reader = (value, keys, issues) =>
  typeof value === "boolean" ? value : refuse("a boolean", value, keys, issues);
const integer: Reader = (value, keys, issues) => (isInt64(value) ? value : refuse("an integer", value, keys, issues));

const time: Reader = (value, keys, issues) => {
  const nanoseconds = typeof value === "string" ? parseRfc3339(value)?.instant : undefined;
  if (nanoseconds !== undefined) return new Date(Number(nanoseconds / 1_000_000n)).toISOString().replace(/\.\d+/, "");
  issues.push(issueAt(keys, "BadRequest", "must be a time such as 2024-01-31T12:00:00Z"));
  return undefined;
};

const textMap: Reader = (value, keys, issues) => {
  if (!isObject(value)) return refuse("a map", value, keys, issues);
  const names = Object.keys(value);
  for (const name of names) {
    if (typeof value[name] !== "string") put(value, name, readChild(text, name, value[name], keys, issues) ?? "");
  }
  return names.length > 0 ? value : undefined;
};

function listOf(reader: Reader, zero: unknown): Reader {
  return (value, keys, issues) => {
    if (!Array.isArray(value)) return refuse("a list", value, keys, issues);
    const items = value.map((item, index) => readChild(reader, index, item ?? zero, keys, issues) ?? zero);
    return items.length > 0 ? items : undefined;
  };
}

function struct(fields: { [name: string]: Reader }, always?: JsonObject): Reader {
  const readers = new Map(Object.entries(fields));
  return (value, keys, issues) => {
    if (!isObject(value)) return refuse("an object", value, keys, issues);
    const read: JsonObject = always ? { ...always } : {};
    for (const name of Object.keys(value)) {
      const reader = readers.get(name);
      if (!reader) issues.push(issueAt([...keys, name], "UnknownField", unknownField(name, readers.keys())));
      const field = reader && readChild(reader, name, value[name], keys, issues);
      if (field !== undefined) read[name] = field;
    }
    return read;
  };
}

const ownerReference = struct(
  { apiVersion: text, kind: text, name: text, uid: text, controller: flag, blockOwnerDeletion: flag },
  { apiVersion: "", kind: "", name: "", uid: "" },
);

const managedFieldsEntry = struct({
  manager: text,
  operation: text,
  apiVersion: text,
  time,
  fieldsType: text,
  fieldsV1: (value) => value,
  subresource: text,
});

const objectMeta = struct({
  name: text,
  generateName: text,
  namespace: text,
  selfLink: text,
  uid: text,
  resourceVersion: text,
  generation: (value, keys, issues) => integer(value, keys, issues) || undefined,
  creationTimestamp: time,
  deletionTimestamp: time,
  deletionGracePeriodSeconds: integer,
  labels: textMap,
  annotations: textMap,
  ownerReferences: listOf(ownerReference, {}),
  finalizers: listOf(text, ""),
  managedFields: listOf(managedFieldsEntry, {}),
});

/** Reads the metadata at `keys`, and may change it. Unknown fields and wrong types are added to `issues`. */
export function decodeMetadata(value: unknown, keys: Key[], issues: Issue[]): JsonObject {
  return (objectMeta(value ?? {}, keys, issues) as JsonObject | undefined) ?? {};
}
