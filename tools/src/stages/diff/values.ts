// The rules for one schema node, apart from its fields and members.
import type { SchemaNode } from "@crds/core";
import { allowsNull, enumOf, isEmbeddedResource, proseKeywords, typesOf } from "../model/index.js";
import { type Finding, same } from "./change.js";
import { quoted, transition } from "./quote.js";

/** Users read `status` and write everything else. A narrower type breaks writers; an absent value breaks readers. */
export type Use = "read" | "written";

/** The keywords that limit or complete a value, and leave its type as it is. */
const constraints = [
  "default",
  "format",
  "pattern",
  "minimum",
  "maximum",
  "exclusiveMinimum",
  "exclusiveMaximum",
  "multipleOf",
  "minLength",
  "maxLength",
  "minItems",
  "maxItems",
  "minProperties",
  "maxProperties",
  "allOf",
  "anyOf",
  "oneOf",
  "not",
  "x-kubernetes-list-type",
  "x-kubernetes-list-map-keys",
  "x-kubernetes-map-type",
] as const;

/** The bump for a type that accepts less than it did. */
export function narrowing(use: Use): Finding[0] {
  return use === "written" ? "major" : "minor";
}

/** A node's type, in the words of a changelog. A field whose type name changes is retyped. */
export function typeNameOf(node: SchemaNode): string {
  if (node["x-kubernetes-int-or-string"]) return "int-or-string";
  if (isEmbeddedResource(node)) return "embedded resource";
  return node.type ?? typesOf(node)?.join(" or ") ?? "any value";
}

/** The changes to the set of values that a node's type holds. */
export function compareValues(before: SchemaNode, after: SchemaNode, use: Use): Finding[] {
  return [...compareEnums(enumOf(before), enumOf(after), use), ...compareNull(before, after, use)];
}

/** The changes that no type shows but on hover: bounds, defaults, rules and descriptions. */
export function compareKeywords(before: SchemaNode, after: SchemaNode): Finding[] {
  const differs = (keyword: string): boolean =>
    !same(before[keyword as keyof SchemaNode], after[keyword as keyof SchemaNode]);
  const findings = constraints
    .filter(differs)
    .map((keyword): Finding => ["minor", transition(keyword, before[keyword], after[keyword])]);
  if (differs("x-kubernetes-validations")) findings.push(["minor", "changed its validation rules"]);
  if ([...proseKeywords].some(differs)) findings.push(["patch", "changed its description"]);
  return findings;
}

function compareEnums(before: SchemaNode["enum"], after: SchemaNode["enum"], use: Use): Finding[] {
  if (!after) return before ? [["minor", "is no longer limited to an enum"]] : [];
  if (!before)
    return [
      [narrowing(use), `is now limited to ${listed(after) || "an enum with no valid member"}`],
    ];
  const [cut, added] = [without(before, after), without(after, before)];
  const findings: Finding[] = [];
  if (cut.length > 0) findings.push([narrowing(use), `can no longer be ${listed(cut)}`]);
  if (added.length > 0) findings.push(["minor", `can now be ${listed(added)}`]);
  return findings;
}

function compareNull(before: SchemaNode, after: SchemaNode, use: Use): Finding[] {
  if (allowsNull(before) === allowsNull(after)) {
    return before.nullable === after.nullable
      ? []
      : [["minor", transition("nullable", before.nullable, after.nullable)]];
  }
  if (allowsNull(before)) return [[narrowing(use), "can no longer be null"]];
  return [[use === "read" ? "major" : "minor", "can now be null"]];
}

function without(members: readonly unknown[], others: readonly unknown[]): unknown[] {
  const known = new Set(others.map((other) => JSON.stringify(other)));
  return members.filter((member) => !known.has(JSON.stringify(member)));
}

function listed(members: readonly unknown[]): string {
  const shown = members.slice(0, 5).map(quoted).join(", ");
  return members.length > 5 ? `${shown} and ${members.length - 5} more` : shown;
}
