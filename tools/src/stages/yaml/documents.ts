// A file of manifests as documents. No document's fault hides the next one.
import { isUtf8 } from "node:buffer";
import {
  type Bytes,
  cutDocuments,
  type DocumentBytes,
  type DocumentText,
  textOf,
} from "../read/index.js";
import { withoutQuoteEscapes } from "./escapes.js";
import { type Position, positionsIn } from "./lines.js";

/** Something that kubectl takes in silence, though not as the author meant it. */
export interface Caveat extends Position {
  readonly message: string;
}

/** A document of manifests. */
export interface ManifestText extends DocumentText {
  readonly caveats: readonly Caveat[];
}

/** A file's documents. As in kubectl, a byte that is not UTF-8 becomes U+FFFD. */
export function* documentsOf(bytes: Bytes, file: string): Generator<ManifestText> {
  for (const document of cutDocuments(bytes, file)) {
    let { line } = document;
    // With a NUL it is no text at all, and is refused whole when it is parsed.
    const isText = !document.content.includes(0);
    const text = textOf(document.content);
    for (const [index, part] of (isText ? cutAtEnds(text) : [text]).entries()) {
      const caveats = index > 0 ? unreached(part, line) : isText ? strayByte(document) : [];
      yield { file, line, text: withoutQuoteEscapes(part), caveats };
      if (part !== text) line += part.split("\n").length - 1;
    }
  }
}

/** Cuts after each `...` line, which ends a document. */
function cutAtEnds(text: string): string[] {
  const ends = Array.from(
    text.matchAll(/\n\.\.\.(?:[ \t]+(?:#.*)?)?\r?\n/g),
    (match) => match.index + match[0].length,
  );
  return [0, ...ends].map((start, index) => text.slice(start, ends[index]));
}

function unreached(text: string, line: number): Caveat[] {
  const row = text.split("\n").findIndex((content) => /^(?!%|\.\.\.)\s*[^\s#]/.test(content));
  const message = "kubectl ignores a document that follows `...`. Put a `---` line above it.";
  return row === -1 ? [] : [{ line: line + row, column: 1, message }];
}

function strayByte({ content, line }: DocumentBytes): Caveat[] {
  if (isUtf8(content)) return [];
  const replaced = Buffer.from(content.toString());
  const at = content.findIndex((byte, index) => byte !== replaced[index]);
  const text = textOf(content.subarray(0, at));
  const message = "this byte is not UTF-8, and kubectl reads it as U+FFFD. Save the file as UTF-8.";
  return [{ ...positionsIn({ text, line })(text.length), message }];
}
