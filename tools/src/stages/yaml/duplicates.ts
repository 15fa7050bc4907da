// Finds keys that are written twice in one map. kubectl keeps the last, and kustomize refuses them.
import type { DocumentText } from "./documents.js";
import { jsonStarts } from "./json-stream.js";
import { type Position, positionsIn } from "./lines.js";
import { contentAt, entriesOf, type Outline, outlineOf } from "./outline.js";

/** A key whose value is lost, because the key is written again. */
export interface DuplicateKey {
  readonly key: string;
  /** Where it is written last. */
  readonly position: Position;
  /** The line of the value that is lost. */
  readonly earlierLine: number;
}

/** Finds the duplicate keys of a document, given the values that it was parsed to. */
export function findDuplicateKeys(document: DocumentText, values: unknown[]): DuplicateKey[] {
  if (!mayHaveLostKeys(document.text, values)) return [];
  const positionAt = positionsIn(document);
  const starts = values.length > 1 ? jsonStarts(document.text) : [0];
  const found: DuplicateKey[] = [];
  for (const [index, offset] of starts.entries()) {
    const text = document.text.slice(offset, starts[index + 1]);
    const visit = (node: Outline | undefined): void => {
      if (!node || node.children.length === 0) return;
      const entries = entriesOf(node, text);
      for (const child of Array.isArray(node.value) ? [] : node.children) {
        // `entries` has only the last of equal keys, so a key that starts elsewhere is lost.
        const key = typeof child.value === "object" ? undefined : String(child.value);
        const kept = key === undefined ? undefined : entries.get(key);
        if (key === undefined || !kept || kept.start < child.end || !isKey(child, text)) continue;
        const earlierLine = positionAt(offset + contentAt(text, child.open)).line;
        found.push({ key, position: positionAt(offset + kept.start), earlierLine });
      }
      for (const entry of entries.values()) visit(entry.node);
    };
    visit(outlineOf(text));
  }
  return found;
}

const colonAhead = /[ \t]*:/y;

function isKey({ end }: Outline, text: string): boolean {
  colonAhead.lastIndex = end;
  return colonAhead.test(text);
}

/**
 * Spares most documents a second parse. A lost key takes its colon with it, so none is lost if the
 * values account for every colon. An alias repeats colons, which spoils the count.
 */
function mayHaveLostKeys(text: string, values: unknown[]): boolean {
  if (text.includes("&") && text.includes("*")) return true;
  const content = Math.max(0, text.search(/^(?!---|#)./m));
  return colonsIn(text.slice(content)) !== colonsIn(values);
}

function colonsIn(value: unknown): number {
  let count = 0;
  if (typeof value === "string") {
    for (let at = value.indexOf(":"); at !== -1; at = value.indexOf(":", at + 1)) count++;
  } else if (Array.isArray(value)) {
    for (let at = 0; at < value.length; at++) count += colonsIn(value[at]);
  } else if (typeof value === "object" && value !== null) {
    for (const key in value) count += 1 + colonsIn(key) + colonsIn(value[key as keyof object]);
  }
  return count;
}
