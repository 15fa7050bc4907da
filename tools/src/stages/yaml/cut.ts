import { type Place, Problem } from "../../base/problem.js";
import { limits } from "./limits.js";

/** A file's bytes, whole or piece by piece. */
export type Bytes = Uint8Array | Iterable<Uint8Array>;

const separator = Buffer.from("\n---");
const blanks = new Set(Buffer.from(" \t\r\n"));

/**
 * Cuts a file's bytes before each `---` line, so that only one document is in memory at a time.
 * @param currentPlace Where the next cut starts, in case it is too large.
 */
export function* cutAtSeparators(bytes: Bytes, currentPlace: () => Place): Generator<Buffer> {
  let held: Buffer[] = [];
  let size = 0;
  const hold = (piece: Buffer): void => {
    held.push(piece);
    size += piece.length;
    if (size <= limits.documentBytes) return;
    const reason = `the document is larger than ${limits.documentBytes / 2 ** 20} MB`;
    throw new Problem(currentPlace(), reason, "Split it with `---` lines.");
  };
  const release = (): Buffer => {
    const content = Buffer.concat(held);
    held = [];
    size = 0;
    return content;
  };

  // The end of a piece is held back, since a separator may continue in the next piece.
  let rest: Buffer = Buffer.alloc(0);
  for (const piece of bytes instanceof Uint8Array ? [bytes] : bytes) {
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
  while (at !== -1 && !blanks.has(bytes[at + separator.length] ?? 0)) {
    at = bytes.indexOf(separator, at + 1);
  }
  return at;
}
