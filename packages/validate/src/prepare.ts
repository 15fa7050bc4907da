import type { SchemaNode } from "@crds/core";
import type { Key } from "./issue.js";
import { type Checks, checksOf } from "./keywords/index.js";
import { checkTree } from "./keywords/tree.js";
import { once } from "./schema.js";

/** A schema node as the walks need it. All have one layout, which is what makes the walks quick. */
export interface Prepared extends Checks {
  readonly node: SchemaNode;
  /** Its type, if it has just one. */
  readonly type: SchemaNode["type"];
  readonly nullable: boolean;
  readonly default: unknown;
  readonly keepsUnknown: boolean;
  readonly embedded: boolean;
  /** Whether it is a list whose items must differ. */
  readonly isUnique: boolean;
  readonly properties: ReadonlyMap<string, Prepared>;
  /** The properties as the decoder needs them: by name, and in the order in which they were last met. */
  readonly fields: ReadonlyMap<string, Field>;
  readonly recent: Field[];
  /** How many fields an object must bring: those that are required, and have no default. */
  readonly demands: number;
  /** The schema of a map's values. */
  readonly values: Prepared | undefined;
  readonly items: Prepared | undefined;
  readonly defaulted: readonly Field[];
  /** Whether it, or any node below it, has a CEL rule. */
  readonly hasRules: boolean;
  /** Whether it, or any node below it, is `embedded` or `isUnique`. */
  readonly hasExtensions: boolean;
  /** The properties for which `hasRules` holds, and those for which `hasExtensions` does. */
  readonly withRules: readonly string[];
  readonly withExtensions: readonly string[];
}

/** A declared field of an object. */
export interface Field {
  readonly name: string;
  readonly schema: Prepared;
  /** Whether it is one of its object's `demands`. */
  readonly isDemanded: boolean;
}

/** Prepares a node and all below it, once. */
export const prepare: (node: SchemaNode) => Prepared = once((node: SchemaNode): Prepared => {
  const properties = new Map(
    Object.entries(node.properties ?? {}).map(([name, child]) => [name, prepare(child)]),
  );
  const values =
    typeof node.additionalProperties === "object" ? prepare(node.additionalProperties) : undefined;
  const items = node.items && prepare(node.items);
  const namesWhere = (holds: (child: Prepared) => boolean): string[] =>
    [...properties].filter(([, child]) => holds(child)).map(([name]) => name);

  const embedded = node["x-kubernetes-embedded-resource"] === true;
  const isUnique = (node["x-kubernetes-list-type"] ?? "atomic") !== "atomic";
  const withRules = namesWhere((child) => child.hasRules);
  const withExtensions = namesWhere((child) => child.hasExtensions);
  const element = values ?? items;
  const demanded = new Set(
    node.required?.filter((name) => properties.get(name)?.default === undefined),
  );
  const fields = [...properties].map(
    ([name, schema]): Field => ({ name, schema, isDemanded: demanded.has(name) }),
  );
  const { checks, constraints } = checksOf(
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
    embedded,
    isUnique,
    properties,
    fields: new Map(fields.map((field) => [field.name, field])),
    recent: [],
    demands: demanded.size,
    values,
    items,
    defaulted: fields.filter(({ schema }) => schema.default !== undefined),
    hasRules:
      node["x-kubernetes-validations"] !== undefined ||
      withRules.length > 0 ||
      element?.hasRules === true,
    hasExtensions:
      embedded || isUnique || withExtensions.length > 0 || element?.hasExtensions === true,
    withRules,
    withExtensions,
  };
});

/** A declared field. Objects of a kind tend to list their fields in one order, which saves a lookup. */
export function fieldAt(
  { fields, recent }: Prepared,
  name: string,
  position: number,
): Field | undefined {
  if (position < recent.length && (recent[position] as Field).name === name)
    return recent[position];
  const field = fields.get(name);
  if (field !== undefined && position <= recent.length) recent[position] = field;
  return field;
}

/** The schema of a field, a map's value or an item. */
export function childOf(parent: Prepared, key: Key): Prepared | undefined {
  return typeof key === "number" ? parent.items : (parent.properties.get(key) ?? parent.values);
}

/** The path that the server's checks of rules, lists and embedded resources write: a map's key is in brackets. */
export function bracketedPath(root: Prepared, keys: readonly Key[]): string {
  let path = "";
  let parent: Prepared | undefined = root;
  for (const key of keys) {
    path += typeof key === "number" || parent?.values ? `[${key}]` : path ? `.${key}` : key;
    parent = parent && childOf(parent, key);
  }
  return path;
}
