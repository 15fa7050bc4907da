import { bytesOf, countCodePoints } from "../../text.js";
import { sizeOf, spend, traversal } from "../cost.js";
import { fail, int, Struct, Tagged, typeName, uint, type Value } from "../values.js";
import type { Library } from "./index.js";

const refuse = (type: string): never => fail(`type conversion error from 'string' to '${type}'`);

/** Writes a double as Go's `%g` does. */
export function formatDouble(value: number): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? "NaN" : value > 0 ? "+Inf" : "-Inf";
  const exponent = Number(value.toExponential().split("e")[1]);
  if (exponent >= -4 && exponent < 6) return Object.is(value, -0) ? "-0" : String(value);
  return value.toExponential().replace(/e([-+])(\d)$/, "e$10$2");
}

function parseDouble(text: string): number {
  if (/^[-+]?inf(inity)?$/i.test(text)) return text.startsWith("-") ? -Infinity : Infinity;
  if (/^nan$/i.test(text)) return Number.NaN;
  const isHex = /^[-+]?0x/i.test(text);
  const plain = text.replace(isHex ? /(?<=[\da-fx])_(?=[\da-f])/gi : /(?<=\d)_(?=\d)/g, "");
  const isDecimal = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(plain);
  const value = isDecimal ? Number(plain) : parseHexDouble(plain);
  return Number.isFinite(value) ? value : refuse("double");
}

function parseHexDouble(text: string): number {
  const [, sign, whole, fraction = "", exponent] =
    /^([-+]?)0x([\da-f]*)(?:\.([\da-f]*))?p([-+]?\d+)$/i.exec(text) ?? [];
  return (
    (sign === "-" ? -1 : 1) *
    Number(`0x${whole}${fraction}`) *
    2 ** (Number(exponent) - 4 * fraction.length)
  );
}

function parseInteger(text: string, digits: RegExp, type: string): bigint {
  return digits.test(text) && Math.abs(Number(text)) < 1e20 ? BigInt(text) : refuse(type);
}

function decodeUtf8(bytes: Uint8Array): string {
  spend(traversal(bytes.length));
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return fail("invalid UTF-8 in bytes, cannot convert to string");
  }
}

function size(value: Value): bigint {
  if (value instanceof Struct) return BigInt(Object.keys(value.data).length);
  if (typeof value !== "string") return BigInt(sizeOf(value));
  // The server counts for nothing, but the time that it takes here has to be bounded.
  spend(value.length / 1000);
  return BigInt(countCodePoints(value));
}

const shownTypes: { readonly [type: string]: string } = { object: "map", zero: "int" };

const same = (value: Value): Value => value;

/** Conversions between CEL's basic types, `type` and `size`. */
export const conversions: Library = {
  "dyn(dyn)": same,
  "type(dyn)": (value: Value) => new Tagged("type", shownTypes[typeName(value)] ?? typeName(value)),
  "bool(bool)": same,
  "bool(string)": (text: string) =>
    /^(1|t|T|true|True|TRUE)$/.test(text) ||
    (/^(0|f|F|false|False|FALSE)$/.test(text) ? false : refuse("bool")),
  "int(int)": same,
  "int(uint)": int,
  "int(double)": (value: number) =>
    Math.abs(value) < 2 ** 63 ? BigInt(Math.trunc(value)) : fail("integer overflow"),
  "int(string)": (text: string) => int(parseInteger(text, /^[-+]?\d+$/, "int")),
  "uint(uint)": uint,
  "uint(int)": uint,
  "uint(double)": (value: number) =>
    uint(value >= 0 && value < 2 ** 64 ? BigInt(Math.trunc(value)) : -1n),
  "uint(string)": (text: string) => uint(parseInteger(text, /^\d+$/, "uint")),
  "double(double)": same,
  "double(int)": Number,
  "double(uint)": Number,
  "double(string)": parseDouble,
  "string(string)": same,
  "string(bool)": String,
  "string(int)": String,
  "string(uint)": String,
  "string(double)": formatDouble,
  "string(bytes)": decodeUtf8,
  "bytes(bytes)": same,
  "bytes(string)": (text: string) => {
    spend(traversal(text.length));
    return bytesOf(text);
  },
  ...Object.fromEntries(
    ["string", "list", "map", "object", "bytes"].flatMap((type) => [
      [`size(${type})`, size],
      [`.size(${type})`, size],
    ]),
  ),
};
