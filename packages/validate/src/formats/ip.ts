/** An IP address as a number. */
export interface Ip {
  readonly bits: 32 | 128;
  readonly value: bigint;
}

/** Parses an address as Go does. Some formats use an older parser, which allows leading zeros. */
export function parseIp(text: string, { leadingZeros = false } = {}): Ip | undefined {
  const bits = text.includes(":") ? 128 : 32;
  const value = bits === 128 ? parseV6(text, leadingZeros) : parseV4(text, leadingZeros);
  return value === undefined ? undefined : { bits, value };
}

function parseV4(text: string, leadingZeros: boolean): bigint | undefined {
  const parts = text.split(".");
  const digits = leadingZeros ? /^\d+$/ : /^(0|[1-9]\d*)$/;
  if (parts.length !== 4 || !parts.every((part) => digits.test(part) && Number(part) < 256)) {
    return undefined;
  }
  return BigInt(parts.reduce((value, part) => value * 256 + Number(part), 0));
}

function parseV6(text: string, leadingZeros: boolean): bigint | undefined {
  // The last two groups can be written as an IPv4 address.
  const tailAt = text.lastIndexOf(":") + 1;
  const v4 = parseV4(text.slice(tailAt), leadingZeros);
  const hex =
    v4 === undefined
      ? text
      : `${text.slice(0, tailAt)}${(v4 >> 16n).toString(16)}:${(v4 & 0xffffn).toString(16)}`;

  const [head = [], tail, extra] = hex.split("::").map((half) => (half ? half.split(":") : []));
  const missing = 8 - head.length - (tail?.length ?? 0);
  if (extra || (tail ? missing < 1 : missing !== 0)) return undefined;
  const groups = [...head, ...Array<string>(missing).fill("0"), ...(tail ?? [])];
  const digits = leadingZeros ? /^0*[\da-f]{1,4}$/i : /^[\da-f]{1,4}$/i;
  if (!groups.every((group) => digits.test(group))) return undefined;
  return groups.reduce((value, group) => (value << 16n) | BigInt(`0x${group}`), 0n);
}

/** Writes an address in its canonical form (RFC 5952). */
export function formatIp({ bits, value }: Ip): string {
  if (bits === 32) return [24n, 16n, 8n, 0n].map((shift) => (value >> shift) & 255n).join(".");
  const groups = Array.from({ length: 8 }, (_, index) =>
    ((value >> BigInt(112 - 16 * index)) & 0xffffn).toString(16),
  );
  const text = groups.join(":");
  const zeroRuns = [...text.matchAll(/(^|:)0(:0)+(:|$)/g)];
  const [longest] = zeroRuns.sort((a, b) => countZeros(b[0]) - countZeros(a[0]));
  return longest
    ? `${text.slice(0, longest.index)}::${text.slice(longest.index + longest[0].length)}`
    : text;
}

const countZeros = (run: string): number => run.replaceAll(":", "").length;

/** Whether this is an address and a prefix length, either of which may have leading zeros. */
export function isCidr(text: string): boolean {
  const [, address = "", length] = /^([^/]*)\/(\d+)$/.exec(text) ?? [];
  const ip = parseIp(address, { leadingZeros: true });
  return ip !== undefined && Number(length) <= ip.bits;
}

/** Whether this is a hardware address of 6, 8 or 20 bytes, in one of Go's three notations. */
export function isMac(text: string): boolean {
  if (![12, 16, 40].includes(text.replace(/[-:.]/g, "").length)) return false;
  return (
    /^[\da-f]{2}([-:])[\da-f]{2}(\1[\da-f]{2})+$/i.test(text) ||
    /^[\da-f]{4}(\.[\da-f]{4})+$/i.test(text)
  );
}
