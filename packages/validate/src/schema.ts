import type { Descriptor, Schema, SchemaNode } from "@crds/core";

/** The schema of any kind. */
export type AnySchema = Schema<Descriptor<unknown>>;

/** A schema's root node. Anything but a schema of a known format is the caller's mistake, and throws. */
export function rootOf(schema: AnySchema): SchemaNode {
  if (schema?.format === 1) return schema.openAPIV3Schema;
  throw new TypeError(
    typeof schema?.format === "number"
      ? `This schema has format ${schema.format}, and @crds/validate reads format 1. Upgrade @crds/validate.`
      : "The first argument is not a schema. Pass one from a package's `schemas` module, such as CertificateSchema.",
  );
}

/** Runs `compute` once for each object. Equal schema nodes are one object, so they share the work. */
export function once<K extends object, V>(compute: (key: K) => V): (key: K) => V {
  const known = new WeakMap<K, V>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      value = compute(key);
      known.set(key, value);
    }
    return value;
  };
}
