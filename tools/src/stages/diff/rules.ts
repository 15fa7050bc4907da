import type { SchemaNode, ValidationRule } from "@crds/core";
import { code } from "./quote.js";

const stringOrSpace =
  /("""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\/\/.*\n)|\s+/g;

/** Two rules refuse the same objects if they differ only in their messages and their spacing. */
function meaningOf({ rule, optionalOldSelf = false }: ValidationRule): string {
  // A raw string may end in a backslash, which would hide its end from the pattern.
  const text = /\br['"]/i.test(rule) ? rule.trim() : rule.replace(stringOrSpace, "$1");
  return `${optionalOldSelf} ${text}`;
}

/** Quotes the rules of a node that another node lacks. */
export function rulesOnlyIn(node: SchemaNode, other: SchemaNode): string[] {
  const rules = node["x-kubernetes-validations"];
  if (!rules) return [];
  const known = new Set(other["x-kubernetes-validations"]?.map(meaningOf));
  return rules
    .filter((rule) => !known.has(meaningOf(rule)))
    .map(({ rule }) => code(rule.trim().replace(/(?<!\s)\s*\n\s*/g, " ")));
}
