/** A string's length as Go's `utf8.RuneCountInString` has it. */
export function countCodePoints(text: string): number {
  let count = 0;
  for (let at = 0; at < text.length; count++) at += (text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1;
  return count;
}

/** A string's length as Go's `len` has it. */
export function countBytes(text: string): number {
  return new TextEncoder().encode(text).length;
}

/** "1 item", "2 items". */
export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}
