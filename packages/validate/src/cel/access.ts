// Reading a field, a map's value or an item.
import { numberIn } from "./compare.js";
import { unescapeField } from "./escapes.js";
import { fieldOf } from "./fields.js";
import { fail, isOptional, optional, read, Struct, type Value } from "./values.js";

/** The value under a key, if there is one. `field` is the key unescaped, where that is known beforehand. */
export function lookUp(container: Value, key: Value, field?: string): Value | undefined {
  if (container instanceof Struct)
    return read(fieldOf(container, field ?? unescapeField(String(key))));
  if (container instanceof Map) return read(container.get(mapKey(key)));
  return Array.isArray(container) ? read(container[Number(numberIn(key))]) : undefined;
}

/** `a.b` and `a[b]`, or with `isOptionalAccess`, `a.?b` and `a[?b]`. After one optional, the rest of a chain is too. */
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
  return fail(
    `${Array.isArray(container) ? "index out of bounds" : "no such key"}: ${mapKey(key)}`,
  );
}

/** A key as a map holds it, so that `1`, `1u` and `1.0` find the same entry. */
export function mapKey(key: Value): Value {
  const number = typeof key === "string" ? undefined : numberIn(key);
  return number !== undefined && Number.isInteger(Number(number)) ? BigInt(number) : key;
}
