// Where a value stands in its file. The `yaml` package is slow, so it parses only documents that have an issue.
import type { Key } from "@crds/validate";
import { isMap, isNode, isScalar, isSeq, LineCounter, type Pair, parseDocument, type YAMLMap } from "yaml";
import { type DocumentText, plainScalar } from "../read/index.js";

/** The position of a field, or of the nearest one above it that is written. The first key is a value's index. */
export type Locate = (keys: readonly Key[]) => { line: number; column: number };

/** Finds positions in a document that holds this many values: more than one, if it is a stream of JSON. */
export function locatorOf({ text, line }: DocumentText, values: number): Locate {
  let lines: LineCounter | undefined;
  let starts: number[] | undefined;
  const finders = new Map<number, (keys: Key[]) => number>();
  return ([index, ...keys]) => {
    lines ??= countLines(text);
    starts ??= values > 1 ? jsonStarts(text) : [0];
    const start = starts[index as number] ?? 0;
    const find = finders.get(start) ?? finderOf(text.slice(start, starts[(index as number) + 1]));
    finders.set(start, find);
    const position = lines.linePos(start + find(keys));
    return { line: line + position.line - 1, column: position.col };
  };
}

function countLines(text: string): LineCounter {
  const lines = new LineCounter();
  lines.addNewLine(0);
  for (const { index } of text.matchAll(/\n/g)) lines.addNewLine(index + 1);
  return lines;
}

function jsonStarts(text: string): number[] {
  const starts: number[] = [];
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"|[[\]{}]/g)) {
    if ((token === "{" || token === "[") && depth++ === 0) starts.push(index);
    if (token === "}" || token === "]") depth--;
  }
  return starts;
}

/** Gives the offset of a field's key, or of an item. What an alias or a merge brings in is placed where that stands. */
function finderOf(text: string): (keys: Key[]) => number {
  const { contents } = parseDocument(text, { schema: "failsafe", uniqueKeys: false, prettyErrors: false });
  const indexes = new Map<YAMLMap, Map<string, Pair>>();
  const pairOf = (map: YAMLMap, key: string): Pair | undefined => {
    const pairs = indexes.get(map) ?? new Map(map.items.map((pair) => [nameOf(pair), pair]));
    indexes.set(map, pairs);
    return pairs.get(key);
  };

  return (keys) => {
    let node: unknown = contents;
    let marker: unknown = contents;
    for (const key of keys) {
      const pair = isMap(node) ? pairOf(node, String(key)) : undefined;
      node = isSeq(node) ? node.items[key as number] : pair?.value;
      marker = pair?.key ?? node ?? marker;
    }
    return (isNode(marker) && marker.range?.[0]) || 0;
  };
}

/** A key as kubectl reads it: an unquoted `on` is `true`. */
function nameOf({ key }: Pair): string {
  if (!isScalar(key)) return "";
  return String(key.type === "PLAIN" ? plainScalar(String(key.value)) : key.value);
}
