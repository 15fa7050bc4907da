// Functions on strings. Their offsets count code points.
import type { RE2JS } from "re2js";
import { compilePattern } from "../../pattern.js";
import { spend, traversal } from "../cost.js";
import { fail, type List } from "../values.js";
import type { Library } from "./index.js";
import { printf } from "./printf.js";

/** Charges for passes over a text, and returns it. */
export function scanned(text: string, passes = 1): string {
  spend(Math.max(0, traversal(text.length * passes) - 1));
  return text;
}

function characters(text: string, ...offsets: bigint[]): string[] {
  const all = [...scanned(text)];
  const stray = offsets.find((offset) => offset < 0 || offset > all.length);
  return stray === undefined ? all : fail(`index out of range: ${stray}`);
}

function substring(text: string, start: bigint, end?: bigint): string {
  const all = characters(text, start, end ?? start);
  if (end !== undefined && start > end)
    fail(`invalid substring range. start: ${start}, end: ${end}`);
  return all.slice(Number(start), Number(end ?? all.length)).join("");
}

function search(
  method: "indexOf" | "lastIndexOf",
): (text: string, part: string, from?: bigint) => bigint {
  return (text, part, from) => {
    const all = [...scanned(text)];
    if (from !== undefined && !part) return from;
    if (from !== undefined && from < 0) fail(`index out of range: ${from}`);
    if (from !== undefined && from >= all.length) return -1n;
    const at = text[method](
      part,
      from === undefined ? undefined : all.slice(0, Number(from)).join("").length,
    );
    return BigInt(at === -1 ? -1 : [...text.slice(0, at)].length);
  };
}

function split(text: string, separator: string, most = -1n): string[] {
  const parts = separator ? scanned(text, 2).split(separator) : [...scanned(text, 2)];
  if (most < 0 || most >= parts.length) return parts;
  return most === 0n
    ? []
    : [...parts.slice(0, Number(most) - 1), parts.slice(Number(most) - 1).join(separator)];
}

function replace(text: string, old: string, replacement: string, most = -1n): string {
  const parts = old ? scanned(text, 2).split(old) : ["", ...scanned(text, 2), ""];
  const replaced = most < 0 ? parts.length : Math.min(parts.length, Number(most) + 1);
  spend((replaced * replacement.length) / 100);
  return [parts.slice(0, replaced).join(replacement), ...parts.slice(replaced)].join(old);
}

function join(list: List, separator = ""): string {
  if (!list.every((item) => typeof item === "string")) fail("no such overload");
  spend(
    traversal(
      2 * list.reduce<number>((size, item) => size + (item as string).length + separator.length, 0),
    ),
  );
  return list.join(separator);
}

function patternFor(text: string, source: string): RE2JS {
  spend(Math.max(0, traversal(text.length + 1) * Math.ceil(source.length / 4) - 1));
  return compilePattern(source) ?? fail(`error parsing regexp: ${source}`);
}

function findAll(text: string, source: string, most = -1n): string[] {
  const matcher = patternFor(text, source).matcher(text);
  const found: string[] = [];
  for (let end = -1; (most < 0 || found.length < most) && matcher.find(); end = matcher.end()) {
    // Go passes over an empty match that touches the one before it.
    if (matcher.end() !== end) found.push(matcher.group() ?? "");
  }
  return found;
}

const escapes = new Map(
  [...'\x07\b\f\n\r\t\v\\"'].map((character, index) => [character, `\\${'abfnrtv\\"'[index]}`]),
);
const matches = (text: string, source: string): boolean => patternFor(text, source).test(text);

function trim(text: string): string {
  const all = characters(text);
  const isText = (character: string): boolean => !/\p{White_Space}/u.test(character);
  return all.slice(all.findIndex(isText), all.findLastIndex(isText) + 1).join("");
}

/** CEL's own, those of its strings extension, and Kubernetes' for patterns. */
export const strings: Library = {
  ".contains(string, string)": (text: string, part: string) => {
    spend(Math.max(0, traversal(text.length) * traversal(part.length) - 1));
    return text.includes(part);
  },
  ".startsWith(string, string)": (text: string, part: string) => scanned(text).startsWith(part),
  ".endsWith(string, string)": (text: string, part: string) => scanned(text).endsWith(part),
  "matches(string, string)": matches,
  ".matches(string, string)": matches,
  ".find(string, string)": (text: string, source: string) => findAll(text, source, 1n)[0] ?? "",
  ".findAll(string, string)": findAll,
  ".findAll(string, string, int)": findAll,
  ".charAt(string, int)": (text: string, at: bigint) => characters(text, at)[Number(at)] ?? "",
  ".indexOf(string, string)": search("indexOf"),
  ".indexOf(string, string, int)": search("indexOf"),
  ".lastIndexOf(string, string)": search("lastIndexOf"),
  ".lastIndexOf(string, string, int)": search("lastIndexOf"),
  ".lowerAscii(string)": (text: string) =>
    scanned(text).replace(/[A-Z]+/g, (letters) => letters.toLowerCase()),
  ".upperAscii(string)": (text: string) =>
    scanned(text).replace(/[a-z]+/g, (letters) => letters.toUpperCase()),
  ".replace(string, string, string)": replace,
  ".replace(string, string, string, int)": replace,
  ".split(string, string)": split,
  ".split(string, string, int)": split,
  ".substring(string, int)": substring,
  ".substring(string, int, int)": substring,
  ".trim(string)": trim,
  ".join(list)": join,
  ".join(list, string)": join,
  ".format(string, list)": (template: string, args: List) => scanned(printf(template, args)),
  "strings.quote(string)": (text: string) =>
    `"${characters(text)
      .map((one) => escapes.get(one) ?? one)
      .join("")}"`,
};
