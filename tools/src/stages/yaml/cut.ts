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
export function cutAtSeparators(bytes: Bytes, currentPlace: () => Place): Iterable<Buffer> {
  if (!(bytes instanceof Uint8Array)) return cutPieces(bytes, currentPlace);
  // Most files are one document, and starting the generator costs more than searching them.
  const whole = asBuffer(bytes);
  const isOneDocument = whole.length <= limits.documentBytes && findSeparator(whole) === -1;
  return isOneDocument ? [whole] : cutPieces([whole], currentPlace);
}

function* cutPieces(pieces: Iterable<Uint8Array>, currentPlace: () => Place): Generator<Buffer> {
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
    const content = joined(held);
    held = [];
    size = 0;
    return content;
  };

  let rest: Buffer = Buffer.alloc(0);
  for (const piece of pieces) {
    // The end of the last piece is searched again, since a separator may continue in this one.
    if (rest.length > separator.length) {
      hold(rest.subarray(0, -separator.length));
      rest = rest.subarray(-separator.length);
    }
    rest = rest.length > 0 ? Buffer.concat([rest, piece]) : asBuffer(piece);
    for (let at = findSeparator(rest); at !== -1; at = findSeparator(rest)) {
      hold(rest.subarray(0, at + 1));
      rest = rest.subarray(at + 1);
      yield release();
    }
  }
  hold(rest);
  yield release();
}

function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.isBuffer(bytes) ? bytes : Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** Most documents are in one piece, which needs no copy. */
function joined(pieces: Buffer[]): Buffer {
  return pieces.length === 1 ? (pieces[0] as Buffer) : Buffer.concat(pieces);
}

function findSeparator(bytes: Buffer): number {
  let at = bytes.indexOf(separator);
  while (at !== -1 && !blanks.has(bytes[at + separator.length] ?? 0)) {
    at = bytes.indexOf(separator, at + 1);
  }
  return at;
}
