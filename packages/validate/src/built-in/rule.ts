// The form of the server's checks on one Go type, and the walk that applies them.
import type { SchemaNode } from "@crds/core";
import { type Issue, issueAt, type Key, type Reason } from "../issue.js";
import { getOwn, isObject, type JsonObject, showValue } from "../json.js";
import { labelValue, type NameRule, qualifiedName } from "../metadata/names.js";

/** Receives an issue, at keys that start from the object that is being checked. */
export type Report = (keys: Key[], reason: Reason, message: string) => void;

/** The checks on one type. Each looks only at the fields that are set, apart from `required`. */
export interface Rule {
  /** Fields that must be there, and not be an empty string or list. */
  readonly required?: readonly string[];
  /** Fields that the server holds to OpenAPI's enum. It does not do so for every enum. */
  readonly enums?: readonly string[];
  readonly ranges?: { readonly [field: string]: readonly [min: number, max: number] };
  readonly names?: { readonly [field: string]: NameRule };
  /** Maps that hold labels. */
  readonly labels?: readonly string[];
  /** Fields that a feature gate may drop before the server checks them. */
  readonly gated?: readonly string[];
  /** Kinds in which the server does not hold this type to the rule. */
  readonly exceptIn?: readonly string[];
  /** Returns the object without the parts that the server replaces before it checks them. */
  readonly asChecked?: (object: never) => JsonObject;
  /** Any other check. The object has its schema's types, and `kind` is the root's. */
  readonly check?: (object: never, report: Report, kind: string) => void;
}

/** Rules by the names of their types, such as `core.v1.Container`. */
export type Rules = { readonly [definition: string]: Rule };

/** The range of a count or a duration. */
export const notNegative = [0, Infinity] as const;
/** The range of a port. */
export const port = [1, 65_535] as const;

/** Applies rules to a decoded object, and to all within it. */
export function applyRules(rules: Rules, root: SchemaNode, object: JsonObject): Issue[] {
  const kind = object.kind as string;
  const issues: Issue[] = [];
  const keys: Key[] = [];
  const report: Report = (more, reason, message) =>
    issues.push(issueAt([...keys, ...more], reason, message));

  const visitChild = (node: SchemaNode | undefined, key: Key, value: unknown): void => {
    if (!node || typeof value !== "object") return;
    keys.push(key);
    if (isObject(value)) visit(node, value);
    else if (Array.isArray(value)) {
      for (const [index, item] of value.entries()) visitChild(node.items, index, item);
    }
    keys.pop();
  };
  const visit = (node: SchemaNode, written: JsonObject): void => {
    const rule = getOwn(rules, node["x-crds-definition"] ?? "");
    const value = rule?.asChecked?.(written as never) ?? written;
    if (rule && !rule.exceptIn?.includes(kind)) {
      checkFields(rule, node, value, report);
      rule.check?.(value as never, report, kind);
    }
    for (const key in value) {
      if (!rule?.gated?.includes(key)) visitChild(getOwn(node.properties, key), key, value[key]);
    }
  };
  visit(root, object);
  return issues;
}

function checkFields(rule: Rule, node: SchemaNode, object: JsonObject, report: Report): void {
  for (const field of rule.required ?? []) {
    const value = object[field] as { length?: number } | undefined;
    if (value === undefined || value.length === 0) {
      report([field], "FieldValueRequired", "is required");
    }
  }
  for (const field of rule.enums ?? []) {
    checkEnum(getOwn(node.properties, field), object[field], [field], report);
  }
  for (const [field, range] of Object.entries(rule.ranges ?? {})) {
    checkRange(range, object[field], [field], report);
  }
  for (const [field, nameRule] of Object.entries(rule.names ?? {})) {
    if (object[field]) checkName(nameRule, object[field], [field], report);
  }
  for (const field of rule.labels ?? []) checkLabels(object[field], [field], report);
}

/** An empty string is Go's zero value, for which the server mostly has a default. */
function checkEnum(
  node: SchemaNode | undefined,
  value: unknown,
  keys: Key[],
  report: Report,
): void {
  if (Array.isArray(value)) {
    for (const [at, item] of value.entries()) checkEnum(node?.items, item, [...keys, at], report);
  } else if (value && node?.enum) {
    checkOneOf(node.enum, value, keys, report);
  }
}

/** Reports a value that is not among some members. */
export function checkOneOf(
  members: readonly unknown[],
  value: unknown,
  keys: Key[],
  report: Report,
): void {
  if (members.includes(value)) return;
  const message = `must be one of ${members.map(showValue).join(", ")}, not ${showValue(value)}`;
  report(keys, "FieldValueNotSupported", message);
}

function checkRange(
  [min, max]: readonly [number, number],
  value: unknown,
  keys: Key[],
  report: Report,
): void {
  if (typeof value !== "number" || (value >= min && value <= max)) return;
  const range = max === Infinity ? `at least ${min}` : `from ${min} to ${max}`;
  report(keys, "FieldValueInvalid", `must be ${range}`);
}

/** Reports a string that breaks a rule for names. */
export function checkName(rule: NameRule, name: unknown, keys: Key[], report: Report): void {
  const message = typeof name === "string" && rule(name);
  if (message) report(keys, "FieldValueInvalid", `${showValue(name)} ${message}`);
}

/** Reports the keys and values of a map that no label can have. */
export function checkLabels(labels: unknown, keys: Key[], report: Report): void {
  for (const [key, value] of Object.entries(labels ?? {})) {
    checkName(qualifiedName, key, [...keys, key], report);
    checkName(labelValue, value, [...keys, key], report);
  }
}

/** Reports each item that has the name of an earlier one. Items without a name do not count. */
export function checkUniqueNames(
  items: readonly { name?: string }[] | undefined,
  field: string,
  report: Report,
): void {
  const seen = new Set<string>();
  for (const [index, { name }] of (items ?? []).entries()) {
    if (!name) continue;
    if (seen.has(name)) {
      report([field, index, "name"], "FieldValueDuplicate", `${showValue(name)} is used twice`);
    }
    seen.add(name);
  }
}
