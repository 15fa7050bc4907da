import type { IncomingHttpHeaders } from "node:http";

/** The texts of a response's `Warning` headers, each of which reads `299 - "text"`. */
export function warningsOf({ warning = "" }: IncomingHttpHeaders): string[] {
  // Node reads a header as Latin-1, and the server writes UTF-8.
  const found = Buffer.from(warning, "latin1")
    .toString()
    .matchAll(/\d{3} \S+ "((?:[^"\\]|\\.)*)"/g);
  return [...found].map(([, text = ""]) => text.replace(/\\(.)/g, "$1"));
}

/** The milliseconds that `Retry-After` asks for, as seconds or as a date. */
export function retryAfterOf({
  "retry-after": value = "",
}: IncomingHttpHeaders): number | undefined {
  const milliseconds = /^\d+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now();
  return Number.isNaN(milliseconds) ? undefined : Math.max(milliseconds, 0);
}
