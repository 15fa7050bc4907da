import type { IncomingHttpHeaders } from "node:http";

/** Returns the texts of a response's `Warning` headers, which have the form `299 - "text"`. */
export function parseWarnings({ warning = "" }: IncomingHttpHeaders): string[] {
  // Node reads a header as Latin-1, and the server writes UTF-8.
  const header = Buffer.from(warning, "latin1").toString();
  const found = header.matchAll(/\d{3} \S+ "((?:[^"\\]|\\.)*)"/g);
  return [...found].map(([, text = ""]) => text.replace(/\\(.)/g, "$1"));
}

/** Returns the delay in milliseconds that `Retry-After` asks for, in seconds or as a date. */
export function parseRetryAfter(headers: IncomingHttpHeaders): number | undefined {
  const value = headers["retry-after"] ?? "";
  const milliseconds = /^\d+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now();
  return Number.isNaN(milliseconds) ? undefined : Math.max(milliseconds, 0);
}
