// What the server does to a request before it validates it: find unknown fields, drop nulls and fill in defaults.
// Each value is also screened on the way, which spares a sound object any second walk.
import { type Issue, issueAt, type Key, type Walk } from "./issue.js";
import { type JsonObject, put } from "./json.js";
import { limits } from "./limits.js";
import { decodeMetadata } from "./metadata/decode.js";
import { bracketedPath, type Prepared, prepare, propertyAt } from "./prepare.js";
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

interface Decoder {
  readonly root: Prepared;
  readonly addsDefaults: boolean;
  readonly keys: Key[];
  readonly issues: Issue[];
  /** Gathers what the screening finds. It keeps no keys, since a suspect object is walked again for its issues. */
  readonly findings: Walk;
  isSuspect: boolean;
  usesExtensions: boolean;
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
export function decode(root: Prepared, object: unknown, addsDefaults = true): Decoded {
  const findings: Walk = { keys: [], issues: [], unchecked: [], isUnchanged: undefined };
  const decoder: Decoder = {
    root,
    addsDefaults,
    keys: [],
    issues: [],
    findings,
    isSuspect: false,
    usesExtensions: false,
    valuesLeft: limits.values,
  };
  try {
    const source = unwrap(object);
    if (typeof source !== "object" || source === null || Array.isArray(source)) throw new NotJson("must be an object");
    const value = decodeObject(root, source as JsonObject, root.keepsUnknown, decoder);
    const { issues, isSuspect, usesExtensions } = decoder;
    const isUnreadable = ({ reason }: Issue): boolean => reason === "BadRequest";
    return {
      value,
      issues: issues.some(isUnreadable) ? issues.filter(isUnreadable) : issues,
      isSuspect,
      usesExtensions,
    };
  } catch (error) {
    // A getter or a `toJSON` of the caller's may throw too.
    const message = error instanceof NotJson ? error.message : `cannot be read: ${(error as Error)?.message}`;
    const issues = [issueAt(decoder.keys.slice(0, 20), "BadRequest", message)];
    return { value: {}, issues, isSuspect: true, usesExtensions: false };
  }
}

/** A `Date`, say, stands for what `JSON.stringify` would send. */
function unwrap(value: unknown): unknown {
  const toJSON = (value as { toJSON?: unknown } | null | undefined)?.toJSON;
  return typeof toJSON === "function" ? toJSON.call(value) : value;
}

function decodeChild(schema: Prepared, key: Key, raw: unknown, keepsUnknown: boolean, decoder: Decoder): unknown {
  if (--decoder.valuesLeft < 0) throw new NotJson(`the object holds more than ${limits.values} values`);
  // The server checked the defaults when it took the CRD.
  if (typeof raw === "string" && (schema.takesAnyString || raw === schema.default)) return raw;
  const value = decodeValue(schema, key, raw, keepsUnknown, decoder);
  if (!decoder.isSuspect) screen(schema, value, decoder);
  return value;
}

function screen({ checks }: Prepared, value: unknown, decoder: Decoder): void {
  const { findings } = decoder;
  for (let index = 0; index < checks.length; index++) checks[index]?.(value, findings);
  decoder.isSuspect = findings.issues.length + findings.unchecked.length > 0;
}

function decodeValue(schema: Prepared, key: Key, raw: unknown, keepsUnknown: boolean, decoder: Decoder): unknown {
  if (typeof raw === "string" || typeof raw === "boolean") return raw;
  // JSON has no -0.
  if (Number.isFinite(raw)) return raw || 0;
  if (raw === null) return schema.nullable || schema.default === undefined ? null : decodeDefault(schema, key, decoder);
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
  const copy: unknown[] = new Array(list.length);
  if (schema.isUnique && list.length > 1) decoder.usesExtensions = true;
  for (let index = 0; index < list.length; index++) {
    // The items of an open list are open, though the fields of an open object are not.
    copy[index] = decodeChild(items, index, list[index] ?? null, keepsUnknown || items.keepsUnknown, decoder);
  }
  return copy;
}

function decodeObject(schema: Prepared, object: JsonObject, keepsUnknown: boolean, decoder: Decoder): JsonObject {
  const isResource = schema.embedded || decoder.keys.length === 0;
  const copy: JsonObject = {};
  if (schema.embedded) decoder.usesExtensions = true;
  let position = 0;
  for (const key in object) {
    const raw = object[key];
    if (raw === undefined || !isOwn.call(object, key)) continue;
    const field = propertyAt(schema, key, position++) ?? schema.values;
    if (isResource && isResourceField(key)) decodeResourceField(field, key, raw, copy, decoder);
    else if (field === undefined) decodeUndeclared(schema, key, raw, keepsUnknown, copy, decoder);
    else if (!isDropped(field, raw)) put(copy, key, decodeChild(field, key, raw, field.keepsUnknown, decoder));
  }
  if (!decoder.addsDefaults) return copy;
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
  else if (typeof raw === "string") copy[key] = decodeChild(field ?? open, key, raw, true, decoder);
  else decoder.issues.push(issueAt([...decoder.keys, key], "BadRequest", "must be a string"));
}

function decodeResourceMetadata(field: Prepared | undefined, raw: unknown, decoder: Decoder): unknown {
  const issues: Issue[] = [];
  const json = (value: unknown, key: string): unknown => decodeChild(open, key, value, true, decoder);
  decoder.keys.push("metadata");
  const metadata = decodeMetadata(raw, { keys: decoder.keys, issues, json });
  decoder.keys.pop();
  for (const issue of issues) decoder.issues.push({ ...issue, path: bracketedPath(decoder.root, issue.keys) });
  if (!field || (field.properties.size === 0 && field.checks.length <= 1)) return metadata;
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
