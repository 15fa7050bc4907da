import { isUtf8 } from "node:buffer";
import { Problem } from "../../base/problem.js";
import { limits } from "./limits.js";

/** A file's bytes, whole or piece by piece. */
export type Bytes = Uint8Array | Iterable<Uint8Array>;

/** The text of one YAML document, with the `---` line that opens it. */
export interface DocumentText {
  readonly file: string;
  /** The line of the file at which `text` starts, from 1. */
  readonly line: number;
  readonly text: string;
}

/** A document that is yet to be decoded. */
export interface DocumentBytes extends Omit<DocumentText, "text"> {
  readonly content: Buffer;
}

const newline = 0x0a;
const separator = Buffer.from("\n---");
const blanks = new Set(Buffer.from(" \t\r\n"));

/** A file's documents as text. One that is not UTF-8 is refused, and ends the file. */
export function* splitDocuments(bytes: Bytes, file: string): Generator<DocumentText> {
  for (const { line, content } of cutDocuments(bytes, file)) {
    const document = { file, line, text: textOf(content) };
    if (!isUtf8(content) || content.includes(0)) throw notUtf8(document);
    yield document;
  }
}

/** Cuts a file at its `---` lines, as kubectl does. Only one document is held at a time. */
export function* cutDocuments(bytes: Bytes, file: string): Generator<DocumentBytes> {
  let line = 1;
  let held: Buffer[] = [];
  let size = 0;
  const hold = (piece: Buffer): void => {
    held.push(piece);
    size += piece.length;
    if (size <= limits.documentBytes) return;
    const limit = `${limits.documentBytes / 2 ** 20} MB`;
    throw new Problem(
      `${file}:${line}`,
      `the document is larger than ${limit}`,
      "Split it with `---` lines.",
    );
  };
  const release = (): DocumentBytes => {
    const content = Buffer.concat(held);
    const document = { file, line, content };
    for (let at = content.indexOf(newline); at !== -1; at = content.indexOf(newline, at + 1))
      line++;
    held = [];
    size = 0;
    return document;
  };

  // The end of a piece waits for the next one, since a separator may straddle the two.
  let rest: Buffer = Buffer.alloc(0);
  for (const piece of asUtf8(bytes instanceof Uint8Array ? [bytes] : bytes)) {
    rest = Buffer.concat([rest, piece]);
    for (let at = findSeparator(rest); at !== -1; at = findSeparator(rest)) {
      hold(rest.subarray(0, at + 1));
      rest = rest.subarray(at + 1);
      yield release();
    }
    const settled = Math.max(0, rest.length - separator.length);
    hold(rest.subarray(0, settled));
    rest = rest.subarray(settled);
  }
  hold(rest);
  yield release();
}

function findSeparator(bytes: Buffer): number {
  let at = bytes.indexOf(separator);
  while (at !== -1 && !blanks.has(bytes[at + separator.length] ?? 0))
    at = bytes.indexOf(separator, at + 1);
  return at;
}

/** UTF-16, which PowerShell writes, is known by its byte order mark. */
function* asUtf8(pieces: Iterable<Uint8Array>): Generator<Uint8Array> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let first = true;
  for (const piece of pieces) {
    if (first && piece[0] === 0xff && piece[1] === 0xfe) decoder = new TextDecoder("utf-16le");
    if (first && piece[0] === 0xfe && piece[1] === 0xff) decoder = new TextDecoder("utf-16be");
    first = false;
    yield decoder ? Buffer.from(decoder.decode(piece, { stream: true })) : piece;
  }
}

/** Decodes a document. A byte that is not UTF-8 becomes U+FFFD. */
export function textOf(content: Buffer): string {
  // Files joined with `cat` have a byte order mark at the start of each part.
  return content.toString().replace(/^(---[^\n]*\n)?\uFEFF/, "$1");
}

/** The refusal of a document with a NUL or a replaced byte, at the line of the first. */
export function notUtf8({ file, line, text }: DocumentText): Problem {
  const offset = text.split("\n").findIndex((row) => row.includes("\uFFFD") || row.includes("\0"));
  return new Problem(
    `${file}:${line + offset}`,
    "this is not UTF-8 text",
    "Save the file as UTF-8.",
  );
}
