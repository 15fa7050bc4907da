import { order } from "../compare.js";
import { fail, Tagged } from "../values.js";
import type { Library } from "./index.js";
import { chargeForText } from "./strings.js";

interface Quantity {
  /** The amount in billionths. The server rounds a finer amount up. */
  readonly nanos: bigint;
  /** The power of ten of the server's unit. It depends on the spelling: `1000m` has -3. */
  readonly scale: number;
}

const billion = 10n ** 9n;
const maxInt64 = 2n ** 63n - 1n;
const decimalSuffixes = ["n", "u", "m", "", "k", "M", "G", "T", "P", "E"];
const binarySuffixes = ["Ki", "Mi", "Gi", "Ti", "Pi", "Ei"];
/** A larger exponent is capped at this, so that `1e999999999` is quick to parse. */
const maxExponent = 1000;

const quantityPattern =
  /^([-+]?)0*(?!0)(\d*)(?:\.(\d*))?(?:([numkMGTPE]|[KMGTPE]i)|[eE]([-+]?\d{1,18}))?$/;

function parseQuantity(text: string): Quantity | undefined {
  const match = quantityPattern.exec(chargeForText(text));
  if (!match || text === "") return undefined;
  const [, sign, whole = "", fraction = "", suffix = "", writtenExponent] = match;
  const bits = 10 * (binarySuffixes.indexOf(suffix) + 1);
  const suffixExponent = bits ? 0 : 3 * decimalSuffixes.indexOf(suffix) - 9;
  const exponent = writtenExponent ? Number(writtenExponent) : suffixExponent;
  const scale = exponent - fraction.length;
  const wholeDigits = whole.length || 1;
  // The server keeps a short quantity as an int64 and a scale, and any other as a big decimal.
  const isCompact = bits
    ? !fraction && wholeDigits + 0.3 * bits <= 14
    : wholeDigits + fraction.length <= 18 && scale >= -9;
  if (!isCompact && !/^[-+]?\.?\d/.test(text)) return undefined;

  const shift = Math.min(scale, maxExponent) + 9;
  const digits = BigInt(whole + fraction) << BigInt(bits);
  const divisor = 10n ** BigInt(Math.min(Math.max(-shift, 0), text.length + 20));
  const size = (digits * 10n ** BigInt(Math.max(shift, 0)) + divisor - 1n) / divisor;
  const capped = bits && size > maxInt64 * billion ? maxInt64 * billion : size;
  return { nanos: sign === "-" ? -capped : capped, scale: isCompact ? shift - 9 : -9 };
}

const quantity = (content: Quantity): Tagged<Quantity> =>
  new Tagged("quantity", content, content.nanos);
const fromInt = (value: bigint): Quantity => ({ nanos: value * billion, scale: 0 });
const isInteger = ({ nanos, scale }: Quantity): boolean =>
  scale >= 0 && BigInt.asIntN(64, nanos / billion) === nanos / billion;

function add(a: Quantity, b: Quantity, sign: bigint): Tagged<Quantity> {
  let scale = Math.min(a.scale, b.scale);
  if (b.nanos === 0n) scale = a.scale;
  else if (a.nanos === 0n) scale = b.scale;
  return quantity({ nanos: a.nanos + sign * b.nanos, scale });
}

/** The server multiplies in floating point, so `700m` comes to a little over 0.7. */
function approximate({ nanos, scale }: Quantity): number {
  return Number(nanos / 10n ** BigInt(scale + 9)) * Number(`1e${scale}`);
}

/** Kubernetes' quantity library. */
export const quantities: Library = {
  "isQuantity(string)": (text: string) => parseQuantity(text) !== undefined,
  "quantity(string)": (text: string) =>
    quantity(parseQuantity(text) ?? fail(`"${text}" is not a quantity`)),
  "sign(quantity)": ({ nanos }: Quantity) => BigInt(order(nanos, 0n)),
  ".sign(quantity)": ({ nanos }: Quantity) => BigInt(order(nanos, 0n)),
  ".isInteger(quantity)": isInteger,
  ".asInteger(quantity)": (value: Quantity) =>
    isInteger(value) ? value.nanos / billion : fail("cannot convert value to integer"),
  ".asApproximateFloat(quantity)": approximate,
  ".isGreaterThan(quantity, quantity)": (a: Quantity, b: Quantity) => a.nanos > b.nanos,
  ".isLessThan(quantity, quantity)": (a: Quantity, b: Quantity) => a.nanos < b.nanos,
  ".compareTo(quantity, quantity)": (a: Quantity, b: Quantity) => BigInt(order(a.nanos, b.nanos)),
  ".add(quantity, quantity)": (a: Quantity, b: Quantity) => add(a, b, 1n),
  ".add(quantity, int)": (a: Quantity, b: bigint) => add(a, fromInt(b), 1n),
  ".sub(quantity, quantity)": (a: Quantity, b: Quantity) => add(a, b, -1n),
  ".sub(quantity, int)": (a: Quantity, b: bigint) => add(a, fromInt(b), -1n),
};
