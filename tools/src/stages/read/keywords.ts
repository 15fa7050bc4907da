import type { SchemaNode, ValidationRule } from "@crds/core";
import { canonical, isObject, type JsonObject } from "../../base/json.js";

type Check = (value: unknown) => boolean;

const text: Check = (value) => typeof value === "string";
const number: Check = (value) => typeof value === "number";
const flag: Check = (value) => typeof value === "boolean";
const anything: Check = () => true;
const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(check);

/** The keywords that hold no schema, in printing order, each with a check of its value. */
const keywords = new Map<string, Check>(
  Object.entries({
    description: text,
    title: text,
    example: anything,
    externalDocs: isObject,
    format: text,
    nullable: flag,
    default: anything,
    enum: listOf(anything),
    minimum: number,
    maximum: number,
    exclusiveMinimum: flag,
    exclusiveMaximum: flag,
    multipleOf: number,
    minLength: number,
    maxLength: number,
    pattern: text,
    minItems: number,
    maxItems: number,
    required: listOf(text),
    minProperties: number,
    maxProperties: number,
    "x-kubernetes-preserve-unknown-fields": flag,
    "x-kubernetes-embedded-resource": flag,
    "x-kubernetes-int-or-string": flag,
    "x-kubernetes-list-type": (value) => value === "atomic" || value === "set" || value === "map",
    "x-kubernetes-list-map-keys": listOf(text),
    "x-kubernetes-map-type": (value) => value === "atomic" || value === "granular",
    "x-kubernetes-validations": listOf((rule) => isObject(rule) && text(rule.rule)),
  } satisfies { [K in keyof SchemaNode]: Check }),
);
const order = new Map([...keywords.keys()].map((keyword, index) => [keyword, index]));

/** JSON Schema keywords that constrain values, and that the API server refuses. */
const refused = new Set([
  "uniqueItems",
  "patternProperties",
  "dependencies",
  "additionalItems",
  "const",
]);

/** A node under construction. */
export type Draft = { -readonly [K in keyof SchemaNode]: SchemaNode[K] };

/** Copies a node's own keywords. Like the API server, it drops those at Go's zero value. */
export function copyKeywords(raw: JsonObject, node: Draft, flaw: (what: string) => void): void {
  const present: string[] = [];
  for (const keyword in raw) {
    const value = raw[keyword];
    const check = keywords.get(keyword);
    if (check === anything ? value == null : isZero(value)) continue;
    if (check?.(value)) present.push(keyword);
    else if (check) flaw(`has a \`${keyword}\` of the wrong type`);
    else if (refused.has(keyword)) flaw(`uses \`${keyword}\``);
  }
  if (present.length > 1) present.sort((a, b) => (order.get(a) ?? 0) - (order.get(b) ?? 0));
  for (const keyword of present) {
    (node as Record<string, unknown>)[keyword] = canonical(raw[keyword]);
  }
  const rules = node["x-kubernetes-validations"];
  if (rules) node["x-kubernetes-validations"] = rules.map(readRule);
}

function readRule(raw: ValidationRule): ValidationRule {
  const texts = (["message", "messageExpression", "reason", "fieldPath"] as const).filter(
    (key) => raw[key],
  );
  return {
    rule: raw.rule,
    ...Object.fromEntries(texts.map((key) => [key, String(raw[key])])),
    ...(raw.optionalOldSelf === true && { optionalOldSelf: true }),
  };
}

function isZero(value: unknown): boolean {
  return (
    value == null || value === false || value === "" || (Array.isArray(value) && value.length === 0)
  );
}
