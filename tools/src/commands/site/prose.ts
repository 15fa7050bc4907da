import type { Prose } from "./field-tree.js";

/** A description of up to this many characters is shown whole. */
const longestWhole = 400;

/**
 * Makes a description fit any width. Of a long one, only the first paragraph shows until the reader
 * asks for more.
 */
export function proseOf(text: string | undefined): Prose {
  const whole = unwrap(text?.trim() ?? "");
  const end = whole.length > longestWhole ? whole.indexOf("\n\n") : -1;
  if (end === -1) return whole ? { description: whole } : {};
  return { description: whole.slice(0, end), more: whole.slice(end + 2) };
}

/**
 * Joins the lines that a Go comment's margin broke. List items, indented code and short lines keep
 * their breaks.
 */
function unwrap(text: string): string {
  return text
    .replace(/\n(?<=[^\n]{55}\n) {0,3}(?![-*+#|\s]|\d+[.)]|[A-Z]\w*:)/g, " ")
    .replace(/\n{3,}/g, "\n\n");
}
