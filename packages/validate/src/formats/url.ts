// The server parses URLs with Go's `net/url`, which differs widely from the `URL` class.
import { parseIp } from "./ip.js";

/** The parts of a URL, still escaped. `host` includes the port. */
export interface Url {
  readonly scheme: string;
  readonly user: string;
  readonly host: string;
  readonly path: string;
  /** What follows the scheme when no slash does, as in `mailto:a@example.com`. */
  readonly opaque: string;
  readonly query: string;
}

const badEscape = /%(?![\da-f]{2})/i;

/** Parses an absolute URL or an absolute path, as `ParseRequestURI` does. A `#` is not special. */
export function parseRequestUri(text: string): Url | undefined {
  if (/[^ -~\x80-\uffff]/.test(text)) return undefined;
  const [, scheme = "", rest = "", query = ""] =
    /^(?:([a-z][-+.a-z\d]*):)?([^?]*)\??(.*)$/is.exec(text) ?? [];
  const url = { scheme: scheme.toLowerCase(), user: "", host: "", path: rest, opaque: "", query };
  if (text === "*") return url;
  if (!rest.startsWith("/")) return scheme ? { ...url, path: "", opaque: rest } : undefined;

  const authorityMatch = scheme ? /^\/\/([^/]*)(.*)$/s.exec(rest) : null;
  const [, authority = "", path = rest] = authorityMatch ?? [];
  const at = authority.lastIndexOf("@");
  const user = authority.slice(0, Math.max(at, 0));
  const isUser = /^[-\w.:~!$&'()*+,;=%@]*$/.test(user) && !badEscape.test(user);
  const host = parseHost(authority.slice(at + 1));
  if (!isUser || host === undefined || badEscape.test(path)) return undefined;
  return { ...url, user, host, path };
}

function parseHost(text: string): string | undefined {
  // Go ignores what comes before a bracket.
  const host = text.slice(Math.max(0, text.lastIndexOf("[")));
  if (/[ #\\^`{|}]/.test(host) || badEscape.test(host)) return undefined;
  if (host.startsWith("[")) {
    const [, address = ""] = /^\[([^%]*)(?:%25.+)?\](?::\d*)?$/s.exec(host) ?? [];
    return parseIp(address)?.bits === 128 ? host : undefined;
  }
  const port = host.includes(":") ? host.slice(host.lastIndexOf(":") + 1) : "";
  // In a host, only `%` and non-ASCII bytes may be escaped.
  return /^\d*$/.test(port) && !/%(?!25)[0-7]/.test(host) ? host : undefined;
}
