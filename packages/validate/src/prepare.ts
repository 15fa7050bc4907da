import type { SchemaNode } from "@crds/core";
import type { Key } from "./issue.js";
import { type Checks, createChecks } from "./keywords/index.js";
import { checkTree } from "./keywords/tree.js";
import { memoize } from "./schema.js";

/** A schema node, prepared for walking. Every node has the same fields, which keeps V8 fast. */
export interface Prepared extends Checks, DeclaredFields {
  readonly node: SchemaNode;
  /** The node's type, or undefined if it allows several. */
  readonly type: SchemaNode["type"];
  readonly nullable: boolean;
  readonly default: unknown;
  readonly keepsUnknown: boolean;
  readonly isEmbedded: boolean;
  /** Whether it is a list whose items must differ. */
  readonly isUnique: boolean;
  /** The schema of a map's values. */
  readonly values: Prepared | undefined;
  readonly items: Prepared | undefined;
  /** Whether it, or any node below it, has a CEL rule. */
  readonly hasRules: boolean;
  /** Whether it, or any node below it, is an embedded resource or a list of unique items. */
  readonly hasExtensions: boolean;
}

/** What follows from a node's `properties` and `required`. */
interface DeclaredFields {
  readonly properties: ReadonlyMap<string, Prepared>;
  /** The properties again, with what the decoder needs to know about each. */
  readonly fields: ReadonlyMap<string, Field>;
  /** The fields in the order of the last decoded object. See {@link fieldAt}. */
  readonly recentFields: Field[];
  /** The number of mandatory fields: those that are required and have no default. */
  readonly mandatoryCount: number;
  readonly fieldsWithDefaults: readonly Field[];
  /** The names of the properties with `hasRules`, and of those with `hasExtensions`. */
  readonly fieldsWithRules: readonly string[];
  readonly fieldsWithExtensions: readonly string[];
}

/** A declared field of an object. */
export interface Field {
  readonly name: string;
  readonly schema: Prepared;
  /** Whether the field is required and has no default. */
  readonly isMandatory: boolean;
}

/** Prepares a node and every node below it. The result is cached. */
export const prepare: (node: SchemaNode) => Prepared = memoize((node: SchemaNode): Prepared => {
  const declared = node.properties || node.required ? prepareFields(node) : noFields;
  const values =
    typeof node.additionalProperties === "object" ? prepare(node.additionalProperties) : undefined;
  const items = node.items && prepare(node.items);
  const element = values ?? items;

  const isEmbedded = node["x-kubernetes-embedded-resource"] === true;
  const isUnique = (node["x-kubernetes-list-type"] ?? "atomic") !== "atomic";
  const { checks, constraints } = createChecks(
    node,
    (branch) => (value, walk) => checkTree(prepare(branch), value, walk),
  );
  return {
    node,
    checks,
    constraints,
    type: node["x-kubernetes-int-or-string"] ? undefined : node.type,
    nullable: node.nullable === true,
    default: node.default ?? undefined,
    keepsUnknown: node["x-kubernetes-preserve-unknown-fields"] === true,
    isEmbedded,
    isUnique,
    properties: declared.properties,
    fields: declared.fields,
    recentFields: declared.recentFields,
    mandatoryCount: declared.mandatoryCount,
    values,
    items,
    fieldsWithDefaults: declared.fieldsWithDefaults,
    hasRules:
      node["x-kubernetes-validations"] !== undefined ||
      declared.fieldsWithRules.length > 0 ||
      element?.hasRules === true,
    hasExtensions:
      isEmbedded ||
      isUnique ||
      declared.fieldsWithExtensions.length > 0 ||
      element?.hasExtensions === true,
    fieldsWithRules: declared.fieldsWithRules,
    fieldsWithExtensions: declared.fieldsWithExtensions,
  };
});

/** Most nodes declare no fields, and share this. */
const noFields = prepareFields({});

function prepareFields(node: SchemaNode): DeclaredFields {
  const properties = new Map<string, Prepared>();
  const fields = new Map<string, Field>();
  const mandatory = new Set(node.required);
  const fieldsWithDefaults: Field[] = [];
  const fieldsWithRules: string[] = [];
  const fieldsWithExtensions: string[] = [];
  for (const name of Object.keys(node.properties ?? {})) {
    const schema = prepare(node.properties?.[name] as SchemaNode);
    if (schema.default !== undefined) mandatory.delete(name);
    const field = { name, schema, isMandatory: mandatory.has(name) };
    properties.set(name, schema);
    fields.set(name, field);
    if (schema.default !== undefined) fieldsWithDefaults.push(field);
    if (schema.hasRules) fieldsWithRules.push(name);
    if (schema.hasExtensions) fieldsWithExtensions.push(name);
  }
  return {
    properties,
    fields,
    recentFields: [],
    mandatoryCount: mandatory.size,
    fieldsWithDefaults,
    fieldsWithRules,
    fieldsWithExtensions,
  };
}

/**
 * Finds a declared field. Objects of one kind tend to list their fields in the same order, so
 * trying the field last seen at this position usually saves a lookup.
 */
export function fieldAt(
  { fields, recentFields }: Prepared,
  name: string,
  position: number,
): Field | undefined {
  if (position < recentFields.length && (recentFields[position] as Field).name === name) {
    return recentFields[position];
  }
  const field = fields.get(name);
  if (field !== undefined && position <= recentFields.length) recentFields[position] = field;
  return field;
}

/** The schema of a field, a map's value or an item. */
export function childOf(parent: Prepared, key: Key): Prepared | undefined {
  return typeof key === "number" ? parent.items : (parent.properties.get(key) ?? parent.values);
}

/**
 * Joins keys into a path with map keys in brackets, as the server does for rules, list types and
 * embedded resources.
 */
export function bracketedPath(root: Prepared, keys: readonly Key[]): string {
  let path = "";
  let parent: Prepared | undefined = root;
  for (const key of keys) {
    if (typeof key === "number" || parent?.values) path += `[${key}]`;
    else path += path ? `.${key}` : key;
    parent = parent && childOf(parent, key);
  }
  return path;
}
