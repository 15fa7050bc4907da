// An object may require thousands of fields, so its `required` list is searched as a set.
import type { SchemaNode } from "@crds/core";
import { isRequired } from "../model/index.js";

const sets = new WeakMap<readonly string[], ReadonlySet<string>>();

/** Whether a field is in an object's `required` list. */
export function isListed({ required }: SchemaNode, name: string): boolean {
  if (!required) return false;
  const set = sets.get(required) ?? new Set(required);
  sets.set(required, set);
  return set.has(name);
}

/** The model's `isRequired`, in constant time. */
export function mustBeGiven(object: SchemaNode, name: string): boolean {
  const { properties } = object;
  return isListed(object, name) && isRequired({ properties, required: [name] }, name);
}
