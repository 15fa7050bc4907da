import { isDeepStrictEqual } from "node:util";
import { ClientError } from "../errors.js";
import { isObject, type JsonObject, type RawObject } from "../raw.js";
import { type Address, addressOf } from "./address.js";
import type { Scale } from "./api.js";
import { crdMismatch, discover, sendRequest } from "./discovery.js";
import type { Handle } from "./handle.js";
import type { CallOptions, StatusOptions, WithNamespace } from "./options.js";
import { requireShape } from "./shape.js";
import { write } from "./write.js";

/**
 * Sends the status as a merge patch. An apply would create a missing object, and would drop the
 * spec of a kind whose status is inline.
 */
export async function patchStatus(
  handle: Handle,
  name: string,
  status: unknown,
  options: WithNamespace<StatusOptions> = {},
): Promise<RawObject> {
  const { descriptor, transport } = handle;
  if (descriptor.status === "none") {
    throw new ClientError(`${descriptor.kind} has no status: use patch.`);
  }
  const isInline = descriptor.status === "inline";
  const objectAddress = addressOf(handle, name, options.namespace);
  const address: Address = isInline ? objectAddress : { ...objectAddress, subresource: "status" };
  const body = { ...preconditionOf(options), status };
  const result = await write(handle, "patch", address, body, options);
  // If the cluster's CRD does have the subresource, the server answers 200 and ignores the status.
  if (isInline && !reflectsPatch(result.status, status)) {
    const served = await discover(transport, descriptor.apiVersion, options.signal);
    if (served.some((resource) => resource.name === `${descriptor.plural}/status`)) {
      throw crdMismatch(
        descriptor,
        "has a status subresource, where the package has none, so no status was written",
      );
    }
  }
  return requireShape(handle, result, "write");
}

/** Reads the scale subresource. */
export async function getScale(
  handle: Handle,
  name: string,
  options: WithNamespace<CallOptions> = {},
): Promise<Scale> {
  const address = scaleAddress(handle, name, options);
  return sendRequest(handle, address, { method: "GET", signal: options.signal });
}

/** Sets the number of replicas through the scale subresource. */
export async function scale(
  handle: Handle,
  name: string,
  replicas: number,
  options: WithNamespace<StatusOptions> = {},
): Promise<Scale> {
  // The server would read a null as 0, and remove every replica.
  if (!Number.isInteger(replicas)) {
    throw new ClientError(`replicas is ${replicas}: give a whole number.`);
  }
  const body = { ...preconditionOf(options), spec: { replicas } };
  return write(handle, "patch", scaleAddress(handle, name, options), body, options);
}

function scaleAddress(
  handle: Handle,
  name: string,
  { namespace }: WithNamespace<CallOptions>,
): Address {
  if (!handle.descriptor.scale) {
    throw new ClientError(`${handle.descriptor.kind} has no scale subresource: use patch.`);
  }
  return { ...addressOf(handle, name, namespace), subresource: "scale" };
}

function preconditionOf({ resourceVersion }: StatusOptions): JsonObject {
  return resourceVersion === undefined ? {} : { metadata: { resourceVersion } };
}

/**
 * Whether a value looks as if a merge patch was applied to it. This is false if the server added a
 * default inside a list.
 */
function reflectsPatch(value: unknown, patch: unknown): boolean {
  if (patch === undefined) return true;
  if (patch === null) return value === undefined;
  if (!isObject(patch)) return isDeepStrictEqual(value, patch);
  return (
    isObject(value) &&
    Object.entries(patch).every(([field, wanted]) => reflectsPatch(value[field], wanted))
  );
}
