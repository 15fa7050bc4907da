import type { SchemaNode } from "@crds/core";
import type { Key } from "./issue.js";
import { once } from "./schema.js";

/** A schema node as the walks need it. All have one layout, which is what makes the walks quick. */
export interface Prepared {
  readonly node: SchemaNode;
  readonly nullable: boolean;
  readonly default: unknown;
  readonly keepsUnknown: boolean;
  readonly embedded: boolean;
  readonly properties: ReadonlyMap<string, Prepared>;
  /** The schema of a map's values. */
  readonly values: Prepared | undefined;
  readonly items: Prepared | undefined;
  /** The names of the properties that have a default. */
  readonly defaulted: readonly string[];
  /** Whether it, or any node below it, has a CEL rule. */
  readonly hasRules: boolean;
  /** Whether it, or any node below it, is an embedded resource or a list whose items must differ. */
  readonly hasExtensions: boolean;
  /** The properties for which `hasRules` holds, and those for which `hasExtensions` does. */
  readonly withRules: readonly string[];
  readonly withExtensions: readonly string[];
}

/** Prepares a node and all below it, once. */
export const prepare: (node: SchemaNode) => Prepared = once((node: SchemaNode): Prepared => {
  const properties = new Map(Object.entries(node.properties ?? {}).map(([name, child]) => [name, prepare(child)]));
  const values = typeof node.additionalProperties === "object" ? prepare(node.additionalProperties) : undefined;
  const items = node.items && prepare(node.items);
  const namesWhere = (holds: (child: Prepared) => boolean): string[] =>
    [...properties].filter(([, child]) => holds(child)).map(([name]) => name);

  const embedded = node["x-kubernetes-embedded-resource"] === true;
  const isUnique = (node["x-kubernetes-list-type"] ?? "atomic") !== "atomic";
  const withRules = namesWhere((child) => child.hasRules);
  const withExtensions = namesWhere((child) => child.hasExtensions);
  const element = values ?? items;
  return {
    node,
    nullable: node.nullable === true,
    default: node.default ?? undefined,
    keepsUnknown: node["x-kubernetes-preserve-unknown-fields"] === true,
    embedded,
    properties,
    values,
    items,
    defaulted: namesWhere((child) => child.default !== undefined),
    hasRules: node["x-kubernetes-validations"] !== undefined || withRules.length > 0 || element?.hasRules === true,
    hasExtensions: embedded || isUnique || withExtensions.length > 0 || element?.hasExtensions === true,
    withRules,
    withExtensions,
  };
});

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
