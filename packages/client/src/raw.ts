import type { LiveMeta } from "@crds/core";

/** An object from the server, of which only the type and the metadata are known. */
export interface RawObject {
  apiVersion: string;
  kind: string;
  metadata: LiveMeta;
  [field: string]: unknown;
}

/** A JSON object. */
export type Fields = { [field: string]: unknown };

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** What an object holds beside its type, metadata and status: its `spec`, or whatever stands in for one. */
export function specOf({ apiVersion, kind, metadata, status, ...spec }: Fields): Fields {
  return spec;
}

/** `namespace/name`, or the name alone for a cluster-scoped object. */
export function keyOf({
  name,
  namespace,
}: {
  name: string;
  namespace?: string | undefined;
}): string {
  return namespace ? `${namespace}/${name}` : name;
}
