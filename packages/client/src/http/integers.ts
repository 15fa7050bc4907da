// A JavaScript number cannot hold every int64, and Node 20's JSON cannot reach a number's digits.
// So such an integer passes through JSON as a string with a mark that no other string has.
import { randomUUID } from "node:crypto";

const mark = `${randomUUID()}:`;
const marked = new RegExp(`"${mark}(-?\\d+)"`, "g");
const stringOrNumber = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

/** An integer of 2^53 or more, with all its digits. */
export class ExactInteger {
  constructor(readonly digits: string) {}

  toJSON(): string {
    return mark + this.digits;
  }
}

/** Whether a value is a number that several integers round to. */
export function isLargeInteger(value: unknown): value is number {
  return Number.isInteger(value) && !Number.isSafeInteger(value);
}

/** Parses JSON, and gives an {@link ExactInteger} for each integer that would be rounded. */
export function parseExactly(json: string): unknown {
  const quoted = json.replace(stringOrNumber, (token) =>
    /^-?\d+$/.test(token) && isLargeInteger(Number(token)) ? `"${mark}${token}"` : token,
  );
  return JSON.parse(quoted, (_, value) =>
    typeof value === "string" && value.startsWith(mark)
      ? new ExactInteger(value.slice(mark.length))
      : value,
  );
}

/** Turns each {@link ExactInteger} in the result of `JSON.stringify` into a number. */
export function unmarkIntegers(json: string): string {
  return json.replace(marked, "$1");
}
