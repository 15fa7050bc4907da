/** Whether an argument is an HTTP or HTTPS address. */
export function isAddress(input: string): boolean {
  return /^https?:\/\//i.test(input);
}

/** An address's login and query may hold a token, so messages leave them out. */
export function withoutCredentials(input: string): string {
  const url = isAddress(input) ? URL.parse(input) : null;
  return url ? url.origin + url.pathname : input;
}
