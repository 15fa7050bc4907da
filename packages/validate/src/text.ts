/** A string's length as Go's `utf8.RuneCountInString` has it. */
export function countCodePoints(text: string): number {
  let count = 0;
  for (let at = 0; at < text.length; count++) at += (text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1;
  return count;
}

/** A string's UTF-8 bytes. They are wrapped, since under jsdom the encoder's array is of another realm. */
export function bytesOf(text: string): Uint8Array {
  return new Uint8Array(new TextEncoder().encode(text));
}

/** A string's length as Go's `len` has it. */
export function countBytes(text: string): number {
  return bytesOf(text).length;
}

/** "1 item", "2 items". */
export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}
