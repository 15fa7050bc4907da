import type { LiveMeta } from "@crds/core";
import { ClientError, hasCode } from "../errors.js";
import { applyPatch } from "../http/body.js";
import { type Fields, isFields, type RawObject, specOf } from "../raw.js";
import { backoff, sleep } from "../time.js";
import { type Address, addressOf, requireNamespace } from "./address.js";
import { call } from "./discovery.js";
import type { Handle } from "./handle.js";
import type { ApplyOptions, DeleteOptions, Placed, WriteOptions } from "./options.js";
import { get } from "./read.js";
import { typed } from "./shape.js";

type Body = Fields & { metadata?: Partial<LiveMeta> };

const verbs = {
  create: { method: "POST" },
  replace: { method: "PUT" },
  apply: { method: "PATCH", contentType: applyPatch },
  patch: { method: "PATCH", contentType: "application/merge-patch+json" },
} as const;

const mostUpdateRetries = 20;

/** The one way out for every write that has a body. The result is not yet checked. */
export async function write<T = RawObject>(
  handle: Handle,
  verb: keyof typeof verbs,
  address: Address,
  body: Fields,
  options: ApplyOptions,
): Promise<T> {
  const { signal, fieldManager = handle.fieldManager, fieldValidation = "Strict" } = options;
  const dryRun = options.dryRun ? "All" : undefined;
  const force = verb === "apply" ? options.force : undefined;
  await handle.warnOfVersions("LossyWrite", handle.descriptor, signal);
  return call(handle, address, {
    ...verbs[verb],
    query: { fieldManager, fieldValidation, dryRun, force },
    body,
    signal,
  });
}

export async function create(
  handle: Handle,
  object: unknown,
  options: Placed<WriteOptions> = {},
): Promise<RawObject> {
  const body = bodyOf(handle, object);
  const namespace = requireNamespace(handle, options.namespace, body.metadata?.namespace);
  return typed(handle, await write(handle, "create", { namespace }, body, options), "write");
}

export async function replace(
  handle: Handle,
  object: unknown,
  options: Placed<WriteOptions> = {},
): Promise<RawObject> {
  const body = bodyOf(handle, object);
  const address = addressOf(
    handle,
    body.metadata?.name,
    options.namespace,
    body.metadata?.namespace,
  );
  // The server would erase an inline status. If it changes after this read, the resource version fails the write.
  if (handle.descriptor.status === "inline" && body.status === undefined) {
    body.status = (
      await call<RawObject>(handle, address, { method: "GET", signal: options.signal })
    ).status;
  }
  return typed(handle, await write(handle, "replace", address, body, options), "write");
}

export async function apply(
  handle: Handle,
  object: unknown,
  options: Placed<ApplyOptions> = {},
): Promise<RawObject> {
  const body = bodyOf(handle, object);
  const address = addressOf(
    handle,
    body.metadata?.name,
    options.namespace,
    body.metadata?.namespace,
  );
  const { kind, status } = handle.descriptor;
  const statusOnly =
    body.status !== undefined && Object.values(specOf(body)).every((value) => value === undefined);
  if (statusOnly && status !== "none" && options.fieldManager === undefined) {
    throw new ClientError(
      `Applying only a status would remove the spec of this ${kind}: use patchStatus.`,
    );
  }
  // An object that was read has managedFields, which the server refuses in an apply.
  body.metadata = { ...body.metadata, managedFields: undefined };
  return typed(handle, await write(handle, "apply", address, body, options), "write");
}

export async function patch(
  handle: Handle,
  name: string,
  changes: unknown,
  options: Placed<WriteOptions> = {},
): Promise<RawObject> {
  const body = bodyOf(handle, changes);
  const address = addressOf(handle, name, options.namespace, body.metadata?.namespace);
  return typed(handle, await write(handle, "patch", address, body, options), "write");
}

export async function update(
  handle: Handle,
  name: string,
  change: (object: RawObject) => unknown,
  options: Placed<WriteOptions> = {},
): Promise<RawObject> {
  for (let retries = 0; ; retries++) {
    const current = await get(handle, name, options);
    const { namespace, resourceVersion } = current.metadata;
    const body = bodyOf(handle, (await change(current)) ?? current);
    if (body.metadata?.name !== name) {
      throw new ClientError(
        `The update of ${name} gave no object of that name: change it in place, or return it whole.`,
      );
    }
    try {
      const metadata = { ...body.metadata, resourceVersion };
      return await replace(handle, { ...body, metadata }, { ...options, namespace });
    } catch (error) {
      if (!hasCode(error, 409) || retries === mostUpdateRetries) throw error;
    }
    await sleep(backoff(retries, 10, 500), options.signal);
  }
}

export async function remove(
  handle: Handle,
  name: string,
  options: Placed<DeleteOptions> = {},
): Promise<void> {
  const { namespace, signal, dryRun, propagationPolicy, preconditions, ignoreNotFound } = options;
  // When a delete has a body, the server ignores its query, `dryRun` included.
  const body = { dryRun: dryRun ? ["All"] : undefined, propagationPolicy, preconditions };
  await call(handle, addressOf(handle, name, namespace), { method: "DELETE", body, signal }).catch(
    (error) => {
      if (!(ignoreNotFound && hasCode(error, 404))) throw error;
    },
  );
}

/** A copy of the caller's object that is sure to be of the URL's kind and version. */
function bodyOf({ descriptor }: Handle, object: unknown): Body {
  const { apiVersion, kind } = descriptor;
  if (!isFields(object)) {
    throw new ClientError(
      `A ${kind} must be an object, not ${Array.isArray(object) ? "a list" : String(object)}.`,
    );
  }
  const body = {
    ...object,
    apiVersion: object.apiVersion ?? apiVersion,
    kind: object.kind ?? kind,
  };
  if (body.apiVersion === apiVersion && body.kind === kind) return body;
  const remedy = "use the descriptor of the object's own kind and version, or convert the object";
  throw new ClientError(
    `This client is for ${apiVersion} ${kind}, and got ${body.apiVersion} ${body.kind}: ${remedy}.`,
  );
}
