// The string formats that the server knows. They follow Go's parsers, not JSON Schema's definitions.
import type { SchemaNode } from "@crds/core";
import { countBytes } from "../text.js";
import { isCreditCard, isIsbn10, isIsbn13 } from "./checksums.js";
import { isEmail } from "./email.js";
import { isCidr, isMac, parseIp } from "./ip.js";
import { isDateTime, parseDate, parseLooseDuration } from "./time.js";
import { parseRequestUri } from "./url.js";

/** Whether a string is of one format. */
export type Format = (text: string) => boolean;

const matching =
  (pattern: RegExp): Format =>
  (text) =>
    pattern.test(text);

const uuid = (version: string, variant: string): Format =>
  matching(
    new RegExp(
      `^H{8}-?H{4}-?${version}H{3}-?${variant}H{3}-?H{12}$`.replaceAll("H", "[0-9a-f]"),
      "i",
    ),
  );

/** By name, less its dashes. */
export const formats: ReadonlyMap<string, Format> = new Map(
  Object.entries<Format>({
    bsonobjectid: matching(/^[\da-f]{24}$/i),
    byte: (text) => text.length % 4 === 0 && /^[A-Za-z\d+/]+={0,2}$/.test(text),
    cidr: isCidr,
    creditcard: isCreditCard,
    date: (text) => parseDate(text) !== undefined,
    datetime: isDateTime,
    duration: (text) => parseLooseDuration(text) !== undefined,
    email: isEmail,
    hexcolor: matching(/^#?([\da-f]{3}){1,2}$/i),
    hostname: isHostname,
    ipv4: (text) => text.includes(".") && parseIp(text, { leadingZeros: true }) !== undefined,
    ipv6: (text) => text.includes(":") && parseIp(text) !== undefined,
    isbn: (text) => isIsbn10(text) || isIsbn13(text),
    isbn10: isIsbn10,
    isbn13: isIsbn13,
    mac: isMac,
    password: () => true,
    rgbcolor: isRgbColor,
    ssn: matching(/^\d{3}[- ]\d{2}[- ]\d{4}$/),
    uri: (text) => parseRequestUri(text) !== undefined,
    uuid: uuid("H", "H"),
    uuid3: uuid("3", "H"),
    uuid4: uuid("4", "[89ab]"),
    uuid5: uuid("5", "[89ab]"),
  }),
);

/** A node's format, unless the server ignores it. */
export function formatOf({ format, type = "string" }: SchemaNode): Format | undefined {
  return format !== undefined && type === "string"
    ? formats.get(format.replaceAll("-", ""))
    : undefined;
}

function isHostname(text: string): boolean {
  const labels = text.split(".");
  if (countBytes(text) > 255 || labels.some((label) => countBytes(label) > 63)) return false;
  // A name without dots may have just one dash, as its second character.
  if (labels.length === 1) return /^[\d\p{S}\p{L}]-?[\d\p{S}\p{L}]*$/u.test(text);
  const isTopLevel = /^\p{L}{2,}$/u.test(labels.pop() ?? "");
  return (
    isTopLevel &&
    labels.every((label) => /^(?!-)[-\d\p{S}\p{L}]+$/u.test(label) && !label.endsWith("-"))
  );
}

function isRgbColor(text: string): boolean {
  const parts = /^rgb\(([^)]*)\)$/.exec(text)?.[1]?.split(",") ?? [];
  return (
    parts.length === 3 &&
    parts.every((part) => /^[ \t\n\f\r]*(0|[1-9]\d*)[ \t\n\f\r]*$/.test(part) && +part < 256)
  );
}
