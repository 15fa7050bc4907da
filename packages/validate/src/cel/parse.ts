// cel-js parses an expression. The little of CEL's syntax that it lacks or misreads is first respelt.
// Its entry point also builds an evaluator, which would add a seventh to the time that a first verdict takes. So the
// parser is taken from its own module, which loads only after the registry's. Both end up in our bundle.
import "../../node_modules/@marcbachmann/cel-js/lib/registry.js";
import type { ASTNode } from "@marcbachmann/cel-js";
import { Parser } from "../../node_modules/@marcbachmann/cel-js/lib/parser.js";
import { bytesOf } from "../text.js";
import { Unsupported } from "./values.js";

/** `[?a]` is respelt `[marker ? 0 : a]`, whose last operand runs to the end of the item, as the `?` does. */
const marker = "__optional_item__";
/** cel-js binds `==` less tightly than `<` and `in`, and CEL does not. So `a == b` is respelt `a in __equal__ in b`. */
const equalities: ReadonlyMap<string, string> = new Map([
  ["==", "__equal__"],
  ["!=", "__unequal__"],
]);

const rawText = /\bb?r(?<rawQuote>'''|"""|'|").*?\k<rawQuote>/;
const text = /b?(?<quote>'''|"""|'|")(?:\\.|[^\\])*?\k<quote>/;
const tokens = new RegExp(
  String.raw`//[^\n]*|${rawText.source}|${text.source}|\d+\.\d\w*|\.\d\w*|\w+|[=!<>]=|\S`,
  "gis",
);

const parser = new Parser(
  {
    maxAstNodes: 100_000,
    maxDepth: 250,
    maxListElements: 100_000,
    maxMapEntries: 100_000,
    maxCallArguments: 32,
  },
  { enableOptionalTypes: true, findMacro: () => undefined },
);

/** The tree of an expression. Throws `Unsupported` if it has none. */
export function parse(source: string): ASTNode {
  try {
    return parser.parse(respell(source));
  } catch (error) {
    const { name, message } = error as Error;
    throw name === "ParseError"
      ? new Unsupported(`it does not parse: ${message.split("\n")[0]}`)
      : error;
  }
}

/** What follows the `?` of a list's item or a map's key, if it has one. */
export function optionalOperand(node: ASTNode): ASTNode | undefined {
  return node.op === "?:" && node.args[0].op === "id" && node.args[0].args === marker
    ? node.args[2]
    : undefined;
}

/** The `==` or `!=` that the operands of an `in` stand for, if they do, with its own operands. */
export function equalityOf([left, right]: [ASTNode, ASTNode]):
  | [operator: string, ASTNode[]]
  | undefined {
  if (left.op !== "in" || left.args[1].op !== "id") return undefined;
  for (const [operator, name] of equalities)
    if (name === left.args[1].args) return [operator, [left.args[0], right]];
  return undefined;
}

function respell(source: string): string {
  let previous = "";
  let startsItem = false;
  return source.replace(tokens, (token) => {
    if (token.startsWith("//")) return token;
    const isOptionalItem = token === "?" && startsItem;
    // After an operand, a bracket opens an index, and cel-js knows `a[?b]`.
    startsItem =
      token === "["
        ? previous === "in" || !/[\w)\]}'"]$/.test(previous)
        : token === "{" || token === ",";
    previous = token;
    if (isOptionalItem) return `${marker} ? 0 : `;
    if (equalities.has(token)) return ` in ${equalities.get(token)} in `;
    if (/^[br]+['"]/i.test(token)) return respellText(token);
    return /^\.\d/.test(token) ? `0${token}` : token;
  });
}

/** cel-js takes `\'` for an escape even in a raw string, and keeps only the low byte of a character in bytes. */
function respellText(literal: string): string {
  const unprefixed = literal.replace(/^[br]+/i, "");
  const cooked = /^b?r/i.test(literal) ? unprefixed.replaceAll("\\", "\\\\") : unprefixed;
  if (!/^b/i.test(literal)) return cooked;
  const escaped = (run: string): string =>
    Array.from(bytesOf(run), (byte) => `\\x${byte.toString(16)}`).join("");
  return `b${cooked.replace(/\P{ASCII}+/gu, escaped)}`;
}
