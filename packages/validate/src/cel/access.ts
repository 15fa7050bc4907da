// Reads a field, a map's value or a list's item.
import { numberIn } from "./compare.js";
import { unescapeField } from "./escapes.js";
import { readField } from "./fields.js";
import { fail, isOptional, optional, Struct, throwIfFailure, type Value } from "./values.js";

/** Returns the value under a key, if any. `field` is the unescaped key, if already known. */
export function lookUp(container: Value, key: Value, field?: string): Value | undefined {
  if (container instanceof Struct) {
    return throwIfFailure(readField(container, field ?? unescapeField(String(key))));
  }
  if (container instanceof Map) return throwIfFailure(container.get(mapKey(key)));
  return Array.isArray(container) ? throwIfFailure(container[Number(numberIn(key))]) : undefined;
}

/**
 * Evaluates `a.b` and `a[b]`, or `a.?b` and `a[?b]` if `isOptionalAccess` is set. After one
 * optional access, the rest of a chain is optional too.
 */
export function access(
  container: Value,
  key: Value,
  isOptionalAccess: boolean,
  field?: string,
): Value {
  if (isOptional(container)) {
    return container.content === undefined
      ? container
      : optional(lookUp(container.content, key, field));
  }
  const value = lookUp(container, key, field);
  if (isOptionalAccess) return optional(value);
  if (value !== undefined) return value;
  const reason = Array.isArray(container) ? "index out of bounds" : "no such key";
  return fail(`${reason}: ${mapKey(key)}`);
}

/** Normalizes a map key, so that `1`, `1u` and `1.0` find the same entry. */
export function mapKey(key: Value): Value {
  const number = typeof key === "string" ? undefined : numberIn(key);
  return number !== undefined && Number.isInteger(Number(number)) ? BigInt(number) : key;
}
