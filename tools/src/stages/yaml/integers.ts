// People write 9223372036854775807 for "no limit". The server accepts it, but JavaScript rounds it
// up to a number that is too large for an int64.
import type { DocumentText } from "./documents.js";
import { parseDocument } from "./parse.js";

const nearLimit = /(?<![\w.])-?922337203685477\d{4}(?![\w.])/g;
/** The largest JavaScript number that is an int64. */
const largest = 2n ** 63n - 1024n;

/**
 * Parses a document of manifests so that each integer written within int64 stays within it. CRDs
 * are not read this way, because their digests in existing locks cover the rounded number.
 */
export function parseWithInt64(document: DocumentText): unknown[] {
  const values = parseDocument(document);
  const text = document.text.replace(nearLimit, roundInwards);
  return text === document.text
    ? values
    : (withNumbersOf(parseDocument({ ...document, text }), values) as unknown[]);
}

function roundInwards(literal: string): string {
  const integer = BigInt(literal);
  if (BigInt.asIntN(64, integer) !== integer || Math.abs(Number(integer)) < 2 ** 63) return literal;
  return String(integer < 0 ? -largest : largest);
}

/** Takes only the numbers from the rounded parse, since the same digits may be in a string. */
function withNumbersOf(rounded: unknown, value: unknown): unknown {
  if (typeof value === "number") return typeof rounded === "number" ? rounded : value;
  if (typeof value !== "object" || value === null) return value;
  const child = (key: string | number, item: unknown): unknown =>
    withNumbersOf((rounded as { [key: string]: unknown } | undefined)?.[key], item);
  if (Array.isArray(value)) return value.map((item, index) => child(index, item));
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, child(key, item)]));
}
