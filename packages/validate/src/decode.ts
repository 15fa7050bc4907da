// What the server does to a request before it validates it: find unknown fields, drop nulls and fill in defaults.
import { type Issue, issueAt, type Key } from "./issue.js";
import { type JsonObject, put } from "./json.js";
import { limits } from "./limits.js";
import { decodeMetadata } from "./metadata/decode.js";
import { bracketedPath, type Prepared, prepare } from "./prepare.js";
import { unknownField } from "./suggest.js";

/** A copy of an object with its defaults. `issues` are its unknown fields, or else what made it unreadable. */
export interface Decoded {
  readonly value: JsonObject;
  readonly issues: Issue[];
}

interface Decoder {
  readonly root: Prepared;
  readonly keys: Key[];
  readonly issues: Issue[];
  valuesLeft: number;
}

/** Ends the decoding of what cannot be sent as JSON. */
class NotJson extends Error {}

const closed = prepare({});
const open = prepare({ "x-kubernetes-preserve-unknown-fields": true });
const isResourceField = (key: string): boolean => key === "apiVersion" || key === "kind" || key === "metadata";
/** In a `for…in`, V8 makes this free, as it does not `Object.hasOwn`. */
const isOwn = Object.prototype.hasOwnProperty;

/** Decodes a resource. What comes out is plain JSON within the limits, so later steps need not be wary. */
export function decode(root: Prepared, object: unknown): Decoded {
  const decoder: Decoder = { root, keys: [], issues: [], valuesLeft: limits.values };
  try {
    const source = unwrap(object);
    if (typeof source !== "object" || source === null || Array.isArray(source)) throw new NotJson("must be an object");
    const value = decodeObject(root, source as JsonObject, root.keepsUnknown, decoder);
    const unreadable = decoder.issues.filter(({ reason }) => reason === "BadRequest");
    return { value, issues: unreadable.length > 0 ? unreadable : decoder.issues };
  } catch (error) {
    // A getter or a `toJSON` of the caller's may throw too.
    const message = error instanceof NotJson ? error.message : `cannot be read: ${(error as Error)?.message}`;
    return { value: {}, issues: [issueAt(decoder.keys.slice(0, 20), "BadRequest", message)] };
  }
}

/** A `Date`, say, stands for what `JSON.stringify` would send. */
function unwrap(value: unknown): unknown {
  const toJSON = (value as { toJSON?: unknown } | null | undefined)?.toJSON;
  return typeof toJSON === "function" ? toJSON.call(value) : value;
}

function decodeChild(schema: Prepared, key: Key, raw: unknown, keepsUnknown: boolean, decoder: Decoder): unknown {
  if (--decoder.valuesLeft < 0) throw new NotJson(`the object holds more than ${limits.values} values`);
  if (typeof raw === "string" || typeof raw === "boolean") return raw;
  // JSON has no -0.
  if (Number.isFinite(raw)) return raw || 0;
  if (raw === null) {
    return schema.nullable || schema.default === undefined ? null : decodeDefault(schema, key, decoder);
  }
  if (decoder.keys.push(key) > limits.depth) {
    throw new NotJson(`the object nests deeper than ${limits.depth} levels, or holds itself`);
  }
  let value = Array.isArray(raw) ? raw : unwrap(raw);
  if (Array.isArray(value)) value = decodeList(schema, value, keepsUnknown, decoder);
  else if (typeof value === "object") value &&= decodeObject(schema, value as JsonObject, keepsUnknown, decoder);
  else if (typeof value !== "string" && typeof value !== "boolean" && !Number.isFinite(value)) {
    throw new NotJson(`${typeof value === "number" ? value : `a ${typeof value}`} is not a JSON value`);
  }
  decoder.keys.pop();
  return value;
}

function decodeList(schema: Prepared, list: unknown[], keepsUnknown: boolean, decoder: Decoder): unknown[] {
  const items = schema.items ?? closed;
  const copy: unknown[] = [];
  for (let index = 0; index < list.length; index++) {
    // The items of an open list are open, though the fields of an open object are not.
    copy.push(decodeChild(items, index, list[index] ?? null, keepsUnknown || items.keepsUnknown, decoder));
  }
  return copy;
}

function decodeObject(schema: Prepared, object: JsonObject, keepsUnknown: boolean, decoder: Decoder): JsonObject {
  const isResource = schema.embedded || decoder.keys.length === 0;
  const copy: JsonObject = {};
  for (const key in object) {
    const raw = object[key];
    if (raw === undefined || !isOwn.call(object, key)) continue;
    const field = schema.properties.get(key) ?? schema.values;
    if (isResource && isResourceField(key)) decodeResourceField(field, key, raw, copy, decoder);
    else if (field === undefined) decodeUndeclared(schema, key, raw, keepsUnknown, copy, decoder);
    else if (!isDropped(field, raw)) put(copy, key, decodeChild(field, key, raw, field.keepsUnknown, decoder));
  }
  for (const key of schema.defaulted) {
    if (!Object.hasOwn(copy, key)) put(copy, key, decodeDefault(schema.properties.get(key) as Prepared, key, decoder));
  }
  return copy;
}

function isDropped(field: Prepared, raw: unknown): boolean {
  return raw === null && !field.nullable && field.default === undefined;
}

function decodeUndeclared(
  schema: Prepared,
  key: string,
  raw: unknown,
  keepsUnknown: boolean,
  copy: JsonObject,
  decoder: Decoder,
): void {
  // A boolean `additionalProperties` keeps the field, but gives it no schema, so no fields of its own.
  if (schema.node.additionalProperties !== undefined) put(copy, key, decodeChild(closed, key, raw, false, decoder));
  else if (keepsUnknown) put(copy, key, decodeChild(open, key, raw, true, decoder));
  else {
    const isResource = schema.embedded || decoder.keys.length === 0;
    const known = [...schema.properties.keys(), ...(isResource ? ["apiVersion", "kind", "metadata"] : [])];
    decoder.issues.push(issueAt([...decoder.keys, key], "UnknownField", unknownField(key, known)));
  }
}

/** These fields belong to every resource, whatever its schema says. */
function decodeResourceField(
  field: Prepared | undefined,
  key: string,
  raw: unknown,
  copy: JsonObject,
  decoder: Decoder,
): void {
  if (raw === null && field && !field.nullable) return;
  if (key === "metadata") copy.metadata = decodeResourceMetadata(field, raw, decoder);
  else if (typeof raw === "string") copy[key] = raw;
  else decoder.issues.push(issueAt([...decoder.keys, key], "BadRequest", "must be a string"));
}

function decodeResourceMetadata(field: Prepared | undefined, raw: unknown, decoder: Decoder): unknown {
  const issues: Issue[] = [];
  const json = (value: unknown, key: string): unknown => decodeChild(open, key, value, true, decoder);
  decoder.keys.push("metadata");
  const metadata = decodeMetadata(raw, { keys: decoder.keys, issues, json });
  decoder.keys.pop();
  for (const issue of issues) decoder.issues.push({ ...issue, path: bracketedPath(decoder.root, issue.keys) });
  // Its schema may give defaults.
  return field?.properties.size ? decodeChild(field, "metadata", metadata, true, decoder) : metadata;
}

/** A default gets the defaults within it. Its unknown fields are not the object's fault. */
function decodeDefault(schema: Prepared, key: Key, decoder: Decoder): unknown {
  const before = decoder.issues.length;
  const value = decodeChild(schema, key, schema.default, schema.keepsUnknown, decoder);
  if (decoder.issues.length > before) decoder.issues.length = before;
  return value;
}
