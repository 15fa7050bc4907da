// Before it validates a request, the server finds unknown fields, drops nulls and adds defaults.
import type { SchemaNode } from "@crds/core";
import { type Issue, issueAt, type Key } from "./issue.js";
import { type JsonObject, setOwn } from "./json.js";
import { limits } from "./limits.js";
import { decodeMetadata, type ReadState } from "./metadata/decode.js";
import { PatternEngineError } from "./pattern.js";
import { bracketedPath, fieldAt, type Prepared, prepare } from "./prepare.js";
import { meetsKeywords } from "./screen.js";
import { describeUnknownField } from "./suggest.js";

/** The result of decoding an object. */
export interface Decoded {
  /** A copy of the object, with its defaults. */
  readonly value: JsonObject;
  /** What made the object unreadable or, if nothing did, its unknown fields. */
  readonly issues: Issue[];
  /** False if every value below the root is already known to meet its schema's keywords. */
  readonly needsFullCheck: boolean;
  /** False if the object has no embedded resource, and no list that could hold a duplicate. */
  readonly usesExtensions: boolean;
}

interface Decoder extends ReadState {
  readonly root: Prepared;
  readonly addsDefaults: boolean;
  needsFullCheck: boolean;
  usesExtensions: boolean;
  valuesLeft: number;
}

/** Thrown to stop decoding a value that cannot be sent as JSON. */
class NotJson extends Error {}

const closedSchema = prepare({});
const openSchema = prepare({ "x-kubernetes-preserve-unknown-fields": true });
const isResourceField = (key: string): boolean =>
  key === "apiVersion" || key === "kind" || key === "metadata";
const isUnreadable = ({ reason }: Issue): boolean => reason === "BadRequest";

/** Decodes a resource into plain JSON within the limits. All later steps rely on both. */
export function decode(root: Prepared, object: unknown, addsDefaults = true): Decoded {
  const decoder: Decoder = {
    root,
    addsDefaults,
    keys: [],
    issues: [],
    copyJson: decodeAnything,
    needsFullCheck: false,
    usesExtensions: false,
    valuesLeft: limits.values,
  };
  try {
    const source = applyToJson(object);
    if (typeof source !== "object" || source === null || Array.isArray(source)) {
      throw new NotJson("must be an object");
    }
    const value = decodeObject(root, source as JsonObject, root.keepsUnknown, decoder);
    const { issues, needsFullCheck, usesExtensions } = decoder;
    return {
      value,
      issues: issues.some(isUnreadable) ? issues.filter(isUnreadable) : issues,
      needsFullCheck,
      usesExtensions,
    };
  } catch (error) {
    if (error instanceof PatternEngineError) throw error;
    // A getter or a `toJSON` method on the caller's object can throw too.
    const message =
      error instanceof NotJson ? error.message : `cannot be read: ${(error as Error)?.message}`;
    const issues = [issueAt(decoder.keys.slice(0, 20), "BadRequest", message)];
    return { value: {}, issues, needsFullCheck: true, usesExtensions: false };
  }
}

/** Replaces a value such as a `Date` with what `JSON.stringify` would send for it. */
function applyToJson(value: unknown): unknown {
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
  if (--decoder.valuesLeft < 0) {
    throw new NotJson(`the object holds more than ${limits.values} values`);
  }
  if (typeof raw === "string") return screenValue(schema, "string", raw, decoder);
  if (raw === null && !schema.nullable && schema.default !== undefined) {
    return decodeDefault(schema, key, decoder);
  }
  decoder.keys.push(key);
  const value = decodeValue(schema, applyToJson(raw), keepsUnknown, decoder);
  decoder.keys.pop();
  return value;
}

function decodeAnything(this: Decoder, value: unknown, key: string): unknown {
  return decodeChild(openSchema, key, value, true, this);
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
  if (Array.isArray(value)) {
    const list = decodeList(schema, value, keepsUnknown, decoder);
    return screenValue(schema, "array", list, decoder);
  }
  const object = decodeObject(schema, value as JsonObject, keepsUnknown, decoder);
  return screenValue(schema, "object", object, decoder);
}

function decodeScalar(schema: Prepared, value: unknown, decoder: Decoder): unknown {
  if (typeof value === "boolean") return screenValue(schema, "boolean", value, decoder);
  // JSON has no -0, so `value || 0` turns it into 0.
  if (Number.isSafeInteger(value)) return screenValue(schema, "integer", value || 0, decoder);
  if (value === null || typeof value === "string" || Number.isFinite(value)) {
    return screenValue(schema, undefined, value, decoder);
  }
  const description = typeof value === "number" ? value : `a ${typeof value}`;
  throw new NotJson(`${description} is not a JSON value`);
}

/** Notes whether a value needs the full check, and returns the value. */
function screenValue(
  schema: Prepared,
  type: SchemaNode["type"],
  value: unknown,
  decoder: Decoder,
): unknown {
  if (!decoder.needsFullCheck && !meetsKeywords(schema, type, value)) decoder.needsFullCheck = true;
  return value;
}

function decodeList(
  schema: Prepared,
  list: unknown[],
  keepsUnknown: boolean,
  decoder: Decoder,
): unknown[] {
  const items = schema.items ?? closedSchema;
  const copy: unknown[] = new Array(list.length);
  if (schema.isUnique && list.length > 1) decoder.usesExtensions = true;
  // A list passes preserve-unknown-fields on to its items. An object does not pass it on.
  const itemsKeepUnknown = keepsUnknown || items.keepsUnknown;
  for (let index = 0; index < list.length; index++) {
    copy[index] = decodeChild(items, index, list[index] ?? null, itemsKeepUnknown, decoder);
  }
  return copy;
}

function decodeObject(
  schema: Prepared,
  object: JsonObject,
  keepsUnknown: boolean,
  decoder: Decoder,
): JsonObject {
  const isResource = schema.isEmbedded || decoder.keys.length === 0;
  const copy: JsonObject = {};
  if (schema.isEmbedded) decoder.usesExtensions = true;
  let position = 0;
  let missingCount = schema.mandatoryCount;
  for (const key in object) {
    // biome-ignore lint/suspicious/noPrototypeBuiltins: V8 optimizes only this form in `for…in`.
    const raw = Object.prototype.hasOwnProperty.call(object, key) ? object[key] : undefined;
    if (raw === undefined) continue;
    const declared = fieldAt(schema, key, position++);
    const field = declared === undefined ? schema.values : declared.schema;
    if (field !== undefined && isDropped(field, raw)) continue;
    if (declared?.isMandatory === true) missingCount--;
    if (isResource && isResourceField(key)) decodeResourceField(field, key, raw, copy, decoder);
    else if (field === undefined) decodeUndeclared(schema, key, raw, keepsUnknown, copy, decoder);
    else setOwn(copy, key, decodeChild(field, key, raw, field.keepsUnknown, decoder));
  }
  if (missingCount > 0) decoder.needsFullCheck = true;
  if (!decoder.addsDefaults || schema.fieldsWithDefaults.length === 0) return copy;
  for (const { name, schema: field } of schema.fieldsWithDefaults) {
    if (!Object.hasOwn(copy, name)) setOwn(copy, name, decodeDefault(field, name, decoder));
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
  // A boolean `additionalProperties` keeps the field, but any fields inside it are unknown.
  if (schema.node.additionalProperties !== undefined) {
    setOwn(copy, key, decodeChild(closedSchema, key, raw, false, decoder));
  } else if (keepsUnknown) {
    setOwn(copy, key, decodeChild(openSchema, key, raw, true, decoder));
  } else {
    const isResource = schema.isEmbedded || decoder.keys.length === 0;
    const known = [
      ...schema.properties.keys(),
      ...(isResource ? ["apiVersion", "kind", "metadata"] : []),
    ];
    const message = describeUnknownField(key, known);
    decoder.issues.push(issueAt([...decoder.keys, key], "UnknownField", message));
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
  if (key === "metadata") {
    copy.metadata = decodeResourceMetadata(field, raw, decoder);
  } else if (typeof raw !== "string") {
    decoder.issues.push(issueAt([...decoder.keys, key], "BadRequest", "must be a string"));
  } else if (key === "kind") {
    copy.kind = decodeChild(field ?? openSchema, key, raw, true, decoder);
  } else {
    copy.apiVersion = decodeChild(field ?? openSchema, key, raw, true, decoder);
  }
}

function decodeResourceMetadata(
  field: Prepared | undefined,
  raw: unknown,
  decoder: Decoder,
): unknown {
  const { root, keys, issues } = decoder;
  const issueCount = issues.length;
  keys.push("metadata");
  const metadata = decodeMetadata(raw, decoder);
  keys.pop();
  if (issues.length > issueCount) {
    for (const issue of issues.splice(issueCount)) {
      issues.push({ ...issue, path: bracketedPath(root, issue.keys) });
    }
  }
  if (!field) return metadata;
  const isRestricted = field.properties.size + field.constraints.length + field.mandatoryCount > 0;
  if (!isRestricted) return metadata;
  // The schema can add defaults, and can restrict a name that the server has not generated yet.
  decoder.needsFullCheck = true;
  return decodeChild(field, "metadata", metadata, true, decoder);
}

/** Decodes a default, with the defaults nested in it. Its unknown fields are not reported. */
function decodeDefault(schema: Prepared, key: Key, decoder: Decoder): unknown {
  if (typeof schema.default !== "object") return schema.default;
  const issueCount = decoder.issues.length;
  const value = decodeChild(schema, key, schema.default, schema.keepsUnknown, decoder);
  if (decoder.issues.length > issueCount) decoder.issues.length = issueCount;
  return value;
}
