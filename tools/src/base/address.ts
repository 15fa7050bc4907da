// Web addresses that people give as arguments and settings.

/** Whether an argument is an HTTP or HTTPS address. */
export function isAddress(input: string): boolean {
  return /^https?:\/\//i.test(input);
}

/** An address's login and query may hold a token, so messages leave them out. */
export function withoutCredentials(input: string): string {
  const url = isAddress(input) ? URL.parse(input) : null;
  return url ? url.origin + url.pathname : input;
}

/** Parses an HTTP or HTTPS address. Returns nothing if it has a login or a query. */
export function parsePlainAddress(text: string): URL | undefined {
  const url = URL.parse(text);
  if (!url || !isAddress(url.href)) return undefined;
  return url.username || url.password || url.search ? undefined : url;
}
