// Decoding never fails: it turns unreadable bytes into U+FFFD. These functions find such bytes.
import { isUtf8 } from "node:buffer";
import { Problem } from "../../base/problem.js";
import { decodeText } from "../../base/text.js";
import { type Position, positionsIn, withoutLoneCr } from "./lines.js";

/** Finds a text's first U+FFFD, unless the bytes really spell that character. */
export function findStrayByte(
  bytes: Uint8Array,
  decoded: { text: string; line: number },
): Position | undefined {
  const offset = decoded.text.indexOf("\uFFFD");
  // Bytes with a NUL are UTF-16, or else no text at all, which parsing refuses.
  if (offset === -1 || isUtf8(bytes) || bytes.includes(0)) return undefined;
  return positionsIn(decoded)(offset);
}

/** Decodes a YAML file, and refuses it if it has a stray byte or a NUL. */
export function decodeStrictly(bytes: Uint8Array, file: string): string {
  const decoded = { file, text: withoutLoneCr(decodeText(bytes)), line: 1 };
  const strayByte = findStrayByte(bytes, decoded);
  if (strayByte) throw notUtf8(file, strayByte);
  refuseNul(decoded);
  return decoded.text;
}

/** Refuses a text with a NUL, which no YAML or JSON may hold. */
export function refuseNul(document: { file: string; text: string; line: number }): void {
  const offset = document.text.indexOf("\0");
  if (offset !== -1) throw notUtf8(document.file, positionsIn(document)(offset));
}

/** Makes the problem for a byte that is not UTF-8 text. */
export function notUtf8(file: string, { line }: Position): Problem {
  return new Problem({ file, line }, "this is not UTF-8 text", "Save the file as UTF-8.");
}
