// Dates, times and durations as Go and kube-openapi read them, in nanoseconds.

/** Nanoseconds in each unit of time. */
export const nanoseconds = {
  ns: 1n,
  us: 1_000n,
  ms: 1_000_000n,
  s: 1_000_000_000n,
  m: 60_000_000_000n,
  h: 3_600_000_000_000n,
} as const;

/** The start of the year 1. It is the earliest time in CEL, and Go's zero value for a time. */
export const zeroTime: bigint = -62_135_596_800n * nanoseconds.s;

/** A time since 1970, and the zone in which it was written: `Z` or `+01:00`. */
export interface Time {
  readonly instant: bigint;
  readonly zone: string;
}

/** Parses a date such as `2024-01-31` into the time since 1970. */
export function parseDate(text: string): bigint | undefined {
  const date = /^\d{4}-\d\d-\d\d$/.test(text) ? new Date(text) : undefined;
  // JavaScript reads 30 February as a day in March.
  return date?.getUTCDate() === Number(text.slice(8))
    ? BigInt(date.getTime()) * nanoseconds.ms
    : undefined;
}

const rfc3339 = /^(.{10})T(\d\d?):([0-5]\d):([0-5]\d)(?:[.,](\d+))?(?:Z|([-+])(\d\d):(\d\d))$/;

/** Parses a time as Go's `time.RFC3339` layout does, which allows a comma and a one-digit hour. */
export function parseRfc3339(text: string): Time | undefined {
  const match = rfc3339.exec(text);
  if (!match) return undefined;
  const [, date = "", hours, minutes, seconds, fraction = ""] = match;
  const [sign, zoneHours = 0, zoneMinutes = 0] = match.slice(6);
  const midnight = parseDate(date);
  if (midnight === undefined || Number(hours) > 23 || +zoneHours > 24 || +zoneMinutes > 60) {
    return undefined;
  }
  const offset = (sign === "-" ? -1 : 1) * (+zoneHours * 60 + +zoneMinutes);
  const sinceMidnight = (Number(hours) * 60 + Number(minutes) - offset) * 60 + Number(seconds);
  const nanos = BigInt(fraction.slice(0, 9).padEnd(9, "0"));
  const instant = midnight + BigInt(sinceMidnight) * nanoseconds.s + nanos;
  return { instant, zone: offset === 0 ? "Z" : text.slice(-6) };
}

/**
 * The `date-time` format. The server allows any character before the fraction, any offset, and
 * anything after a second `T`.
 */
export function isDateTime(text: string): boolean {
  const [date = "", time = ""] = text.toLowerCase().split("t", 2);
  return (
    /^([01]\d|2[0-3]):[0-5]\d:[0-5]\d([^\n]\d+)?(z|[-+]\d\d:\d\d)$/u.test(time) &&
    parseDate(date) !== undefined
  );
}

/** Parses a duration as Go's `time.ParseDuration` does: `1h30m`, `-1.5s`. */
export function parseDuration(text: string): bigint | undefined {
  const body = text.replace(/^[-+]/, "");
  if (body === "0") return 0n;
  const term = /(?=\.?\d)0*(?!0)(\d{0,19})(?:\.(\d*))?(ns|[uµμ]s|ms|s|m|h)/y;
  let total = 0n;
  do {
    const [, whole = "", digits = "", unit] = term.exec(body) ?? [];
    if (!unit) return undefined;
    const size = nanoseconds[unit.replace(/[µμ]/, "u") as keyof typeof nanoseconds];
    const fraction = digits.slice(0, 18);
    total += BigInt(whole) * size + (BigInt(fraction) * size) / 10n ** BigInt(fraction.length);
  } while (term.lastIndex < body.length);
  const signed = text.startsWith("-") ? -total : total;
  return BigInt.asIntN(64, signed) === signed ? signed : undefined;
}

const looseUnits: [RegExp, bigint][] = [
  [/^(ns$|nano)/i, nanoseconds.ns],
  [/^([uµ]s$|micro)/i, nanoseconds.us],
  [/^(ms$|milli)/i, nanoseconds.ms],
  [/^(s$|sec)/i, nanoseconds.s],
  [/^(m$|min)/i, nanoseconds.m],
  [/^(hr?$|hour)/i, nanoseconds.h],
  [/^(d$|day)/i, 24n * nanoseconds.h],
  [/^(wk?$|week)/i, 7n * 24n * nanoseconds.h],
];

/** Parses the `duration` format: Go's syntax, or any text with a number and a unit (`3 days`). */
export function parseLooseDuration(text: string): bigint | undefined {
  const exact = parseDuration(text);
  if (exact !== undefined) return exact;
  let total: bigint | undefined;
  for (const [, digits = "", unit = ""] of text.matchAll(/(\d+)[ \t\n\f\r]*([A-Za-zµ]*)/g)) {
    if (unit && (Number(digits) > 2 ** 63 || BigInt(digits) >= 2n ** 63n)) return undefined;
    const size = looseUnits.find(([spelling]) => spelling.test(unit))?.[1];
    if (size) total = BigInt.asIntN(64, (total ?? 0n) + BigInt(digits) * size);
  }
  return total;
}
