import type { Descriptor } from "@crds/core";
import { ClientError } from "../errors.js";
import type { Handle } from "./handle.js";

/** A collection, an object in it, or a subresource of that object. */
export interface Address {
  readonly namespace: string | undefined;
  readonly name?: string;
  readonly subresource?: "status" | "scale";
}

/** The one namespace on which the client, the call and the object agree, if any of them names one. */
export function namespaceOf(
  { descriptor, namespace }: Handle,
  ofCall?: string,
  ofObject?: string,
): string | undefined {
  const { kind, scope } = descriptor;
  if (scope === "Cluster") {
    // In an object, the server itself drops it.
    if (namespace === undefined && ofCall === undefined) return undefined;
    throw new ClientError(`${kind} is cluster-scoped: leave out the namespace.`);
  }
  const [first, second] = new Set(
    [namespace, ofCall, ofObject || undefined].filter((name) => name !== undefined),
  );
  if (second === undefined) return first === undefined ? undefined : segment("namespace", first);
  throw new ClientError(
    `This call for a ${kind} names two namespaces, ${first} and ${second}: leave one out.`,
  );
}

/** As {@link namespaceOf}, for a call that cannot span the namespaces. */
export function requireNamespace(
  handle: Handle,
  ofCall?: string,
  ofObject?: string,
): string | undefined {
  const { kind, scope } = handle.descriptor;
  const namespace = namespaceOf(handle, ofCall, ofObject);
  if (namespace !== undefined || scope === "Cluster") return namespace;
  throw new ClientError(`${kind} is namespaced: pass a namespace to resource(), or to this call.`);
}

/** Where one object is. */
export function addressOf(
  handle: Handle,
  name: unknown,
  ofCall?: string,
  ofObject?: string,
): Required<Omit<Address, "subresource">> {
  return { name: segment("name", name), namespace: requireNamespace(handle, ofCall, ofObject) };
}

export function pathOf(
  { apiVersion, plural }: Descriptor<unknown>,
  { namespace, name, subresource }: Address,
): string {
  const segments = [
    ...(namespace === undefined ? [] : ["namespaces", namespace]),
    plural,
    name,
    subresource,
  ];
  return `/apis/${apiVersion}/${segments.flatMap((part) => (part ? encodeURIComponent(part) : [])).join("/")}`;
}

/** Where a CRD is. */
export function crdPath(name: string): string {
  return `/apis/apiextensions.k8s.io/v1/customresourcedefinitions/${encodeURIComponent(segment("name", name))}`;
}

/**
 * Escaping is not enough for these. The server unescapes a path before it splits it, so `web%2Fstatus` would reach a
 * subresource, and an empty name would turn a delete into that of the whole collection.
 */
function segment(what: "name" | "namespace", value: unknown): string {
  if (typeof value === "string" && !/^\.{0,2}$|\//.test(value)) return value;
  if (value === undefined)
    throw new ClientError(`This call needs the object's ${what}, and got none.`);
  const rule = `use a string that is not empty, "." or "..", and has no "/"`;
  throw new ClientError(`${JSON.stringify(value)} cannot be a ${what}: ${rule}.`);
}
