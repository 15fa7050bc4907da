// What the server changes in an object on its way to validation, and then to storage.
import type { Descriptor, EmbeddedMeta } from "@crds/core";
import { decode } from "./decode.js";
import { fingerprint, type JsonObject } from "./json.js";
import { type Prepared, prepare } from "./prepare.js";
import { type AnySchema, rootOf } from "./schema.js";

const isSetByServer = (field: string): boolean =>
  field === "uid" ||
  field === "generation" ||
  field === "creationTimestamp" ||
  field === "deletionTimestamp" ||
  field === "deletionGracePeriodSeconds" ||
  field === "managedFields" ||
  field === "selfLink";

/** Takes out of a decoded object what a client has no say in. Returns the object as the server then validates it. */
export function admit(
  descriptor: Descriptor<unknown>,
  object: JsonObject,
  old: JsonObject | undefined,
): JsonObject {
  object.metadata ??= {};
  const metadata = object.metadata as EmbeddedMeta;
  if (descriptor.scope === "Cluster") delete metadata.namespace;
  if (metadata.ownerReferences) {
    metadata.ownerReferences = [
      ...new Map(metadata.ownerReferences.map((owner) => [fingerprint(owner), owner])).values(),
    ];
  }
  if (descriptor.status === "subresource") {
    if (old && "status" in old) object.status = old.status;
    else if ("status" in object) delete object.status;
  }
  if (old)
    return { ...object, metadata: updatedMetadata(metadata, (old.metadata ?? {}) as EmbeddedMeta) };

  for (const field in metadata) if (isSetByServer(field)) delete (metadata as JsonObject)[field];
  if (metadata.name || !metadata.generateName) return object;
  // The server adds five random characters.
  return {
    ...object,
    metadata: { ...metadata, name: `${metadata.generateName.slice(0, 58)}xxxxx` },
  };
}

/** An update may leave out what the server set, and is not heeded on some of it. */
function updatedMetadata(metadata: EmbeddedMeta, old: EmbeddedMeta): EmbeddedMeta {
  const among = (...fields: string[]): EmbeddedMeta =>
    Object.fromEntries(Object.entries(old).filter(([field]) => fields.includes(field)));
  return {
    ...among("namespace", "uid", "resourceVersion", "managedFields", "deletionGracePeriodSeconds"),
    ...metadata,
    ...among("generation", "creationTimestamp", "deletionTimestamp"),
  };
}

/** An admitted object as it reads back: pruned and defaulted by the storage version, then pruned by its own. */
export function asStored(
  root: Prepared,
  object: JsonObject,
  storage: AnySchema | undefined,
): JsonObject {
  if (storage) return decode(root, decode(prepare(rootOf(storage)), object).value, false).value;
  const lostItsDefault =
    root.defaulted.some(({ name }) => name === "status") && !("status" in object);
  return lostItsDefault ? decode(root, object).value : object;
}
