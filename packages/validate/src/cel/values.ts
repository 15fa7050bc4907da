// CEL's values. An int is a bigint and a double a number; what JavaScript has no type for is tagged.
import { type Time, zeroTime } from "../formats/time.js";
import type { Prepared } from "../prepare.js";

/** Any value of an expression. Data that does not fit its schema is held as a failure, until something reads it. */
export type Value =
  | null
  | boolean
  | bigint
  | number
  | string
  | Uint8Array
  | List
  | Dictionary
  | Struct
  | Tagged
  | Failure;

/** A list. One from a `set` or `map` list type knows what identifies its items, and ignores their order. */
export interface List extends Array<Value> {
  identify?: (item: Value) => unknown;
}

/** A map. A uint key is held as an int. */
export interface Dictionary extends Map<Value, Value> {}

/** An object with declared fields, which are converted when a rule first reads them. */
export class Struct {
  converted: Map<string, Value> | undefined;

  constructor(
    readonly schema: Prepared,
    readonly data: { readonly [key: string]: unknown },
    /** Whether it has `apiVersion`, `kind` and `metadata` without declaring them. */
    readonly isResource: boolean,
  ) {}
}

/** A value of a named type, such as a duration or a quantity. Two of one type are equal if their identities are. */
export class Tagged<T = unknown> {
  constructor(
    readonly type: string,
    readonly content: T,
    readonly identity: unknown = content,
  ) {}
}

/** An expression's error, which fails its rule. It is no `Error`, since `||` and `all` absorb these by the thousand. */
export class Failure {
  constructor(readonly message: string) {}
}

/** What the API server would refuse in a CRD, or has and this package lacks. The rule is then unchecked. */
export class Unsupported extends Error {}

/** Fails the expression. */
export function fail(message: string): never {
  throw new Failure(message);
}

/** A value that an expression reads. */
export function read<T>(value: T): T {
  if (value instanceof Failure) throw value;
  return value;
}

/** An int, which must not have overflowed. */
export function int(value: bigint): bigint {
  return BigInt.asIntN(64, value) === value ? value : fail("integer overflow");
}

/** A uint, which must not have overflowed. */
export function uint(value: bigint): Tagged<bigint> {
  return BigInt.asUintN(64, value) === value
    ? new Tagged("uint", value)
    : fail("unsigned integer overflow");
}

/** A duration, in nanoseconds. */
export function duration(nanoseconds: bigint): Tagged<bigint> {
  return new Tagged("duration", int(nanoseconds));
}

/** A time, which must lie in the years 1 to 9999. */
export function timestamp(instant: bigint, zone = "Z"): Tagged<Time> {
  const inRange = instant >= zeroTime && instant < 253_402_300_800n * 10n ** 9n;
  return inRange ? new Tagged("timestamp", { instant, zone }, instant) : fail("timestamp overflow");
}

/** The sum of no items. The server knows its type from the rule's; here it takes the type that its use calls for. */
export const emptySum: Tagged<bigint> = new Tagged("zero", 0n);

/** An optional, which is empty without a value. */
export function optional(value?: Value): Tagged<Value | undefined> {
  return new Tagged("optional", value);
}

/** Whether a value is an optional. */
export function isOptional(value: Value): value is Tagged<Value | undefined> {
  return value instanceof Tagged && value.type === "optional";
}

/** A value's type, as the signatures of the library name it. */
export function typeName(value: Value): string {
  if (typeof value === "string") return "string";
  if (typeof value === "bigint") return "int";
  if (typeof value === "boolean") return "bool";
  if (typeof value === "number") return "double";
  if (Array.isArray(value)) return "list";
  if (value instanceof Tagged) return value.type;
  if (value instanceof Uint8Array) return "bytes";
  return value === null ? "null_type" : value instanceof Map ? "map" : "object";
}

/** A condition's value. */
export function truth(value: Value): boolean {
  return typeof value === "boolean" ? value : fail("no such overload");
}
