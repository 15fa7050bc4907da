// URLs as Go's `net/url` reads them, which is far from how browsers do.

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
  const [, scheme = "", rest = "", query = ""] = /^(?:([a-z][-+.a-z\d]*):)?([^?]*)\??(.*)$/is.exec(text) ?? [];
  const url = { scheme: scheme.toLowerCase(), user: "", host: "", path: rest, opaque: "", query };
  if (text === "*") return url;
  if (!rest.startsWith("/")) return scheme ? { ...url, path: "", opaque: rest } : undefined;

  const [, authority = "", path = rest] = (scheme && /^\/\/([^/]*)(.*)$/s.exec(rest)) || [];
  const at = authority.lastIndexOf("@");
  const [user, host] = [authority.slice(0, Math.max(at, 0)), authority.slice(at + 1)];
  const isUser = /^[-\w.:~!$&'()*+,;=%@]*$/.test(user) && !badEscape.test(user);
  return isUser && isHost(host) && !badEscape.test(path) ? { ...url, user, host, path } : undefined;
}

function isHost(host: string): boolean {
  if (/[ #\\^`{|}]/.test(host) || badEscape.test(host)) return false;
  // Only what is not ASCII may be escaped, but for the `%` that starts an IPv6 zone.
  const escapesAscii = /%(?!25)[0-7]/;
  if (!host.startsWith("["))
    return /^\d*$/.test(host.includes(":") ? host.slice(host.lastIndexOf(":") + 1) : "") && !escapesAscii.test(host);
  const end = host.lastIndexOf("]");
  const [address = ""] = host.split("%25");
  return end !== -1 && /^(:\d*)?$/.test(host.slice(end + 1)) && !escapesAscii.test(address);
}
