import type { Descriptor, ObjectOf, Schema } from "@crds/core";
import type { StandardSchemaV1 } from "@standard-schema/spec";
import { rootOf } from "./schema.js";
import { type ValidateOptions, validate } from "./validate.js";

/**
 * A schema as a [Standard Schema](https://standardschema.dev), for form, RPC and configuration
 * libraries. That interface has no third outcome, so what could not be checked counts as an issue.
 *
 * @example
 * const result = standardSchema(CertificateSchema)["~standard"].validate(object);
 */
export function standardSchema<D extends Descriptor<unknown>>(
  schema: Schema<D>,
  options?: ValidateOptions,
): StandardSchemaV1<ObjectOf<D>> {
  rootOf(schema);
  return {
    "~standard": {
      version: 1,
      vendor: "crds",
      validate(object: unknown): StandardSchemaV1.Result<ObjectOf<D>> {
        const { valid, value, issues, unchecked } = validate(schema, object, options);
        if (valid && unchecked.length === 0) return { value };
        return {
          issues: [...issues, ...unchecked].map(({ message, keys }) => ({ message, path: keys })),
        };
      },
    },
  };
}
