import { isObject, type JsonObject } from "../../base/json.js";
import { limits } from "../yaml/index.js";

/**
 * Makes a function that looks up a `$ref` within one schema, and never outside it. It stops
 * following references once they have added as many bytes as YAML aliases may.
 */
export function referenceResolver(
  root: JsonObject,
): (reference: unknown) => JsonObject | undefined {
  let budget: number = limits.expansionBytes;
  return (reference) => {
    if (typeof reference !== "string" || !reference.startsWith("#/") || budget < 0) {
      return undefined;
    }
    let target: unknown = root;
    for (const segment of reference.slice(2).split("/")) {
      const key = segment.replaceAll("~1", "/").replaceAll("~0", "~");
      target = isObject(target) && Object.hasOwn(target, key) ? target[key] : undefined;
    }
    if (!isObject(target)) return undefined;
    budget -= JSON.stringify(target).length;
    return target;
  };
}
