// What the server does to a request before it validates it: find unknown fields, drop nulls and fill in defaults.
import type { SchemaNode } from "@crds/core";
import { type Issue, issueAt, type Key } from "./issue.js";
import { type JsonObject, put } from "./json.js";
import { limits } from "./limits.js";
import { decodeMetadata, type Reading } from "./metadata/decode.js";
import { PatternEngineError } from "./pattern.js";
import { bracketedPath, fieldAt, type Prepared, prepare } from "./prepare.js";
import { isSound } from "./screen.js";
import { unknownField } from "./suggest.js";

/** A copy of an object with its defaults. `issues` are its unknown fields, or else what made it unreadable. */
export interface Decoded {
  readonly value: JsonObject;
  readonly issues: Issue[];
  /** False if all below the root is known to meet its keywords. */
  readonly isSuspect: boolean;
  /** False if it has no embedded resource, and no list in which an item could be repeated. */
  readonly usesExtensions: boolean;
}

interface Decoder extends Reading {
  readonly root: Prepared;
  readonly addsDefaults: boolean;
  isSuspect: boolean;
  usesExtensions: boolean;
  valuesLeft: number;
}

/** Ends the decoding of what cannot be sent as JSON. */
class NotJson extends Error {}

const closed = prepare({});
const open = prepare({ "x-kubernetes-preserve-unknown-fields": true });
const isResourceField = (key: string): boolean =>
  key === "apiVersion" || key === "kind" || key === "metadata";
const isUnreadable = ({ reason }: Issue): boolean => reason === "BadRequest";

/** Decodes a resource. What comes out is plain JSON within the limits, so later steps need not be wary. */
export function decode(root: Prepared, object: unknown, addsDefaults = true): Decoded {
  const decoder: Decoder = {
    root,
    addsDefaults,
    keys: [],
    issues: [],
    json: decodeAnything,
    isSuspect: false,
    usesExtensions: false,
    valuesLeft: limits.values,
  };
  try {
    const source = unwrap(object);
    if (typeof source !== "object" || source === null || Array.isArray(source))
      throw new NotJson("must be an object");
    const value = decodeObject(root, source as JsonObject, root.keepsUnknown, decoder);
    const { issues, isSuspect, usesExtensions } = decoder;
    return {
      value,
      issues: issues.some(isUnreadable) ? issues.filter(isUnreadable) : issues,
      isSuspect,
      usesExtensions,
    };
  } catch (error) {
    if (error instanceof PatternEngineError) throw error;
    // A getter or a `toJSON` of the caller's may throw too.
    const message =
      error instanceof NotJson ? error.message : `cannot be read: ${(error as Error)?.message}`;
    const issues = [issueAt(decoder.keys.slice(0, 20), "BadRequest", message)];
    return { value: {}, issues, isSuspect: true, usesExtensions: false };
  }
}

/** A `Date`, say, stands for what `JSON.stringify` would send. */
function unwrap(value: unknown): unknown {
  if (typeof value === "number" || typeof value === "boolean" || Array.isArray(value)) return value;
  const toJSON = (value as { toJSON?: unknown } | null | undefined)?.toJSON;
  return typeof toJSON === "function" ? toJSON.call(value) : value;
}

function decodeChild(
  schema: Prepared,
  key: Key,
  raw: unknown,
  keepsUnknown: boolean,
  decoder: Decoder,
): unknown {
  if (--decoder.valuesLeft < 0)
    throw new NotJson(`the object holds more than ${limits.values} values`);
  if (typeof raw === "string") return screened(schema, "string", raw, decoder);
  if (raw === null && !schema.nullable && schema.default !== undefined)
    return decodeDefault(schema, key, decoder);
  decoder.keys.push(key);
  const value = decodeValue(schema, unwrap(raw), keepsUnknown, decoder);
  decoder.keys.pop();
  return value;
}

function decodeAnything(this: Decoder, value: unknown, key: string): unknown {
  return decodeChild(open, key, value, true, this);
}

function decodeValue(
  schema: Prepared,
  value: unknown,
  keepsUnknown: boolean,
  decoder: Decoder,
): unknown {
  if (typeof value !== "object" || value === null) return decodeScalar(schema, value, decoder);
  if (decoder.keys.length > limits.depth) {
    throw new NotJson(`the object nests deeper than ${limits.depth} levels, or holds itself`);
  }
  return Array.isArray(value)
    ? screened(schema, "array", decodeList(schema, value, keepsUnknown, decoder), decoder)
    : screened(
        schema,
        "object",
        decodeObject(schema, value as JsonObject, keepsUnknown, decoder),
        decoder,
      );
}

function decodeScalar(schema: Prepared, value: unknown, decoder: Decoder): unknown {
  if (typeof value === "boolean") return screened(schema, "boolean", value, decoder);
  // JSON has no -0.
  if (Number.isSafeInteger(value)) return screened(schema, "integer", value || 0, decoder);
  if (value === null || typeof value === "string" || Number.isFinite(value))
    return screened(schema, undefined, value, decoder);
  throw new NotJson(
    `${typeof value === "number" ? value : `a ${typeof value}`} is not a JSON value`,
  );
}

function screened(
  schema: Prepared,
  type: SchemaNode["type"],
  value: unknown,
  decoder: Decoder,
): unknown {
  if (!decoder.isSuspect && !isSound(schema, type, value)) decoder.isSuspect = true;
  return value;
}

function decodeList(
  schema: Prepared,
  list: unknown[],
  keepsUnknown: boolean,
  decoder: Decoder,
): unknown[] {
  const items = schema.items ?? closed;
  const copy: unknown[] = new Array(list.length);
  if (schema.isUnique && list.length > 1) decoder.usesExtensions = true;
  for (let index = 0; index < list.length; index++) {
    // The items of an open list are open, though the fields of an open object are not.
    copy[index] = decodeChild(
      items,
      index,
      list[index] ?? null,
      keepsUnknown || items.keepsUnknown,
      decoder,
    );
  }
  return copy;
}

function decodeObject(
  schema: Prepared,
  object: JsonObject,
  keepsUnknown: boolean,
  decoder: Decoder,
): JsonObject {
  const isResource = schema.embedded || decoder.keys.length === 0;
  const copy: JsonObject = {};
  if (schema.embedded) decoder.usesExtensions = true;
  let position = 0;
  let demands = schema.demands;
  for (const key in object) {
    // biome-ignore lint/suspicious/noPrototypeBuiltins: in a `for…in`, V8 makes just this spelling free.
    const raw = Object.prototype.hasOwnProperty.call(object, key) ? object[key] : undefined;
    if (raw === undefined) continue;
    const declared = fieldAt(schema, key, position++);
    const field = declared === undefined ? schema.values : declared.schema;
    if (field !== undefined && isDropped(field, raw)) continue;
    if (declared?.isDemanded === true) demands--;
    if (isResource && isResourceField(key)) decodeResourceField(field, key, raw, copy, decoder);
    else if (field === undefined) decodeUndeclared(schema, key, raw, keepsUnknown, copy, decoder);
    else put(copy, key, decodeChild(field, key, raw, field.keepsUnknown, decoder));
  }
  if (demands > 0) decoder.isSuspect = true;
  if (!decoder.addsDefaults || schema.defaulted.length === 0) return copy;
  for (const { name, schema: field } of schema.defaulted) {
    if (!Object.hasOwn(copy, name)) put(copy, name, decodeDefault(field, name, decoder));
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
  if (schema.node.additionalProperties !== undefined)
    put(copy, key, decodeChild(closed, key, raw, false, decoder));
  else if (keepsUnknown) put(copy, key, decodeChild(open, key, raw, true, decoder));
  else {
    const isResource = schema.embedded || decoder.keys.length === 0;
    const known = [
      ...schema.properties.keys(),
      ...(isResource ? ["apiVersion", "kind", "metadata"] : []),
    ];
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
  else if (typeof raw !== "string")
    decoder.issues.push(issueAt([...decoder.keys, key], "BadRequest", "must be a string"));
  else if (key === "kind") copy.kind = decodeChild(field ?? open, key, raw, true, decoder);
  else copy.apiVersion = decodeChild(field ?? open, key, raw, true, decoder);
}

function decodeResourceMetadata(
  field: Prepared | undefined,
  raw: unknown,
  decoder: Decoder,
): unknown {
  const { root, keys, issues } = decoder;
  const before = issues.length;
  keys.push("metadata");
  const metadata = decodeMetadata(raw, decoder);
  keys.pop();
  if (issues.length > before) {
    for (const issue of issues.splice(before))
      issues.push({ ...issue, path: bracketedPath(root, issue.keys) });
  }
  if (!field || field.properties.size + field.constraints.length + field.demands === 0)
    return metadata;
  // Its schema may give defaults, and restrict a name that the server has yet to make.
  decoder.isSuspect = true;
  return decodeChild(field, "metadata", metadata, true, decoder);
}

/** A default gets the defaults within it. Its unknown fields are not the object's fault. */
function decodeDefault(schema: Prepared, key: Key, decoder: Decoder): unknown {
  if (typeof schema.default !== "object") return schema.default;
  const before = decoder.issues.length;
  const value = decodeChild(schema, key, schema.default, schema.keepsUnknown, decoder);
  if (decoder.issues.length > before) decoder.issues.length = before;
  return value;
}
