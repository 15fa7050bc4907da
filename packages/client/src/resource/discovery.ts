// Holds a descriptor against what the cluster serves. Any user may read discovery, where few may read CRDs.
import type { Descriptor } from "@crds/core";
import { CrdMismatchError, hasCode } from "../errors.js";
import type { Request } from "../http/send.js";
import type { Transport } from "../http/transport.js";
import { type Address, pathOf } from "./address.js";
import type { Handle } from "./handle.js";

/** A resource such as `widgets`, or a subresource such as `widgets/status`. */
interface Served {
  readonly name: string;
  readonly kind: string;
  readonly namespaced: boolean;
}

/** What the cluster serves in a group at a version. */
export async function discover(
  transport: Transport,
  apiVersion: string,
  signal?: AbortSignal,
): Promise<Served[]> {
  try {
    const request = { method: "GET", path: `/apis/${apiVersion}`, signal } as const;
    return (await transport.json<{ resources?: Served[] }>(request)).resources ?? [];
  } catch (error) {
    if (hasCode(error, 404)) return [];
    throw error;
  }
}

/** Sends a request for a kind. A 404 that is the fault of the CRD, and not of a missing object, says so. */
export function call<T>(
  handle: Handle,
  address: Address,
  request: Omit<Request, "path">,
): Promise<T> {
  const sent = handle.transport.json<T>({ ...request, path: pathOf(handle.descriptor, address) });
  return sent.catch((error) => explain(handle, address, error, request.signal));
}

/** Throws the error, or a `CrdMismatchError` that gives its real cause. */
export async function explain(
  handle: Handle,
  address: Address,
  error: unknown,
  signal?: AbortSignal,
): Promise<never> {
  if (!hasCode(error, 404)) throw error;
  const { transport, descriptor } = handle;
  // A missing subresource is reported in the same words as a missing object, but a missing CRD is not.
  if (!address.subresource && error.message.endsWith('" not found')) throw error;
  const served = await discover(transport, descriptor.apiVersion, signal).catch(() =>
    signal?.throwIfAborted(),
  );
  const fault = served && faultOf(descriptor, address, served);
  throw fault ? crdMismatch(descriptor, fault, { cause: error }) : error;
}

function faultOf(
  descriptor: Descriptor<unknown>,
  { subresource }: Address,
  served: Served[],
): string | undefined {
  const { plural, version, scope } = descriptor;
  const resource = served.find(({ name }) => name === plural);
  if (!resource) return `is not installed, or does not serve ${version}`;
  const actual = resource.namespaced ? "Namespaced" : "Cluster";
  if (actual !== scope) return `has the scope ${actual}, where the package has ${scope}`;
  if (!subresource || served.some(({ name }) => name === `${plural}/${subresource}`))
    return undefined;
  return `has no ${subresource} subresource at ${version}, where the package has one`;
}

/** @param fault What the cluster's CRD is or has, as the rest of a sentence. */
export function crdMismatch(
  { plural, group }: Descriptor<unknown>,
  fault: string,
  options?: ErrorOptions,
): CrdMismatchError {
  const remedy = "install the package's CRD, or use the package that matches the cluster";
  return new CrdMismatchError(`The cluster's CRD ${plural}.${group} ${fault}: ${remedy}.`, options);
}
