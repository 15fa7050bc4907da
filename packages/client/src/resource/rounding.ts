// A read rounds an integer beyond 2^53. Before a write sends such a number, it gets the digits of
// the stored integer that it was rounded from.
import { ClientError, hasCode } from "../errors.js";
import { toJson } from "../http/body.js";
import { ExactInteger, isLargeInteger, parseExactly } from "../http/integers.js";
import { isObject, type JsonObject } from "../raw.js";
import type { Address } from "./address.js";
import { sendRequest } from "./discovery.js";
import type { Handle } from "./handle.js";

/** Undoes the rounding in a body. Only if it has a large integer is the stored object read. */
export async function withStoredDigits(
  handle: Handle,
  { namespace, name }: Address,
  body: JsonObject,
  { signal, isWhole }: { signal: AbortSignal | undefined; isWhole: boolean },
): Promise<unknown> {
  const json = toJson(body);
  const plain: unknown = /\d{16}/.test(json) && JSON.parse(json);
  if (name === undefined || !hasLargeInteger(plain)) return body;
  try {
    const request = { method: "GET", signal, parse: parseExactly } as const;
    return restoreDigits(plain, [await sendRequest(handle, { namespace, name }, request)]);
  } catch (error) {
    // A whole object comes from a read. A part is the caller's own if the caller may not read.
    if (hasCode(error, 404) || (hasCode(error, 403) && !isWhole)) return body;
    throw error;
  }
}

/**
 * Gives each large integer in a value the digits of the stored one that rounds to it.
 *
 * @param origins The stored values from which this one may have come.
 */
export function restoreDigits(value: unknown, origins: readonly unknown[], path = ""): unknown {
  if (!hasLargeInteger(value)) return value;
  if (Array.isArray(value)) {
    const lists = origins.filter(Array.isArray);
    return value.map((item, index) =>
      restoreDigits(item, originsOfItem(value, index, lists), `${path}[${index}]`),
    );
  }
  if (isObject(value)) {
    const objects = origins.filter(isObject);
    const fields = Object.entries(value).map(([name, field]) => {
      const stored = objects.map((object) => object[name]);
      return [name, restoreDigits(field, stored, path ? `${path}.${name}` : name)];
    });
    return Object.fromEntries(fields);
  }
  const exact = origins.filter((origin) => origin instanceof ExactInteger);
  const matching = exact.map(({ digits }) => digits).filter((digits) => Number(digits) === value);
  const [digits, other] = new Set(matching);
  if (other === undefined) return digits === undefined ? value : new ExactInteger(digits);
  throw new ClientError(
    `${path} was read as ${value}, and may be the stored ${digits} or ${other}, so nothing was ` +
      "written: change this list with a tool that keeps large integers, such as kubectl.",
  );
}

/** The stored items that are most like one of a list, which may have been changed or reordered. */
function originsOfItem(list: unknown[], index: number, stored: unknown[][]): unknown[] {
  const item = list[index];
  const inPlace = stored.filter(({ length }) => length === list.length).map((all) => all[index]);
  const scored = stored.flat().map((origin) => ({ origin, score: likeness(item, origin) }));
  const best = scored.reduce((max, { score }) => Math.max(max, score), 0);
  const alike = scored.filter(({ score }) => score === best).map(({ origin }) => origin);
  const unmoved = inPlace.filter((origin) => alike.includes(origin));
  return unmoved.length > 0 ? unmoved : alike;
}

/** How many strings, numbers and booleans two values have in common, at the same paths. */
function likeness(value: unknown, origin: unknown): number {
  if (origin instanceof ExactInteger) return Number(Number(origin.digits) === value);
  if (!isContainer(value) || !isContainer(origin)) return Number(value === origin);
  return Object.keys(value).reduce((sum, key) => sum + likeness(value[key], origin[key]), 0);
}

function hasLargeInteger(value: unknown): boolean {
  return isContainer(value) ? Object.values(value).some(hasLargeInteger) : isLargeInteger(value);
}

function isContainer(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null;
}
