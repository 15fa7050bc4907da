import { isDeepStrictEqual } from "node:util";
import { ClientError } from "../errors.js";
import { type Fields, isFields, type RawObject } from "../raw.js";
import { type Address, addressOf } from "./address.js";
import type { Scale } from "./api.js";
import { call, crdMismatch, discover } from "./discovery.js";
import type { Handle } from "./handle.js";
import type { CallOptions, Placed, StatusOptions } from "./options.js";
import { typed } from "./shape.js";
import { write } from "./write.js";

/** A merge patch, since an apply would create a missing object, and drop the spec of a kind with an inline status. */
export async function patchStatus(
  handle: Handle,
  name: string,
  status: unknown,
  options: Placed<StatusOptions> = {},
): Promise<RawObject> {
  const { descriptor, transport } = handle;
  if (descriptor.status === "none")
    throw new ClientError(`${descriptor.kind} has no status: use patch.`);
  const inline = descriptor.status === "inline";
  const address = {
    ...addressOf(handle, name, options.namespace),
    ...(!inline && { subresource: "status" as const }),
  };
  const result = await write(
    handle,
    "patch",
    address,
    { ...preconditionOf(options), status },
    options,
  );
  // If the cluster's CRD does have the subresource, the main URL answers 200 and ignores the status.
  if (inline && !holds(result.status, status)) {
    const served = await discover(transport, descriptor.apiVersion, options.signal);
    if (served.some((resource) => resource.name === `${descriptor.plural}/status`)) {
      throw crdMismatch(
        descriptor,
        "has a status subresource, where the package has none, so no status was written",
      );
    }
  }
  return typed(handle, result, "write");
}

export async function getScale(
  handle: Handle,
  name: string,
  options: Placed<CallOptions> = {},
): Promise<Scale> {
  return call(handle, scaleAddress(handle, name, options), {
    method: "GET",
    signal: options.signal,
  });
}

export async function scale(
  handle: Handle,
  name: string,
  replicas: number,
  options: Placed<StatusOptions> = {},
): Promise<Scale> {
  // The server takes a null for 0.
  if (!Number.isInteger(replicas))
    throw new ClientError(`replicas is ${replicas}: give a whole number.`);
  const body = { ...preconditionOf(options), spec: { replicas } };
  return write(handle, "patch", scaleAddress(handle, name, options), body, options);
}

function scaleAddress(handle: Handle, name: string, { namespace }: Placed<CallOptions>): Address {
  if (!handle.descriptor.scale)
    throw new ClientError(`${handle.descriptor.kind} has no scale subresource: use patch.`);
  return { ...addressOf(handle, name, namespace), subresource: "scale" };
}

function preconditionOf({ resourceVersion }: StatusOptions): Fields {
  return resourceVersion === undefined ? {} : { metadata: { resourceVersion } };
}

/** Whether a value is as a merge patch would leave it. A default that the server added to a list counts against it. */
function holds(value: unknown, patch: unknown): boolean {
  if (patch === undefined) return true;
  if (patch === null) return value === undefined;
  if (!isFields(patch)) return isDeepStrictEqual(value, patch);
  return (
    isFields(value) && Object.entries(patch).every(([field, wanted]) => holds(value[field], wanted))
  );
}
