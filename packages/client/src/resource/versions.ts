import type { CustomResourceDefinition, Descriptor } from "@crds/core";
import { ApiError } from "../errors.js";
import type { Transport } from "../http/transport.js";
import { unlessAborted } from "../time.js";
import type { Warn } from "../warnings.js";
import { crdPath } from "./address.js";

type Risk = "UncheckedRead" | "LossyWrite";

/** Runs before an unchecked read or a write. Warns the first time that such a call is at risk. */
export type WarnOfVersions = (
  risk: Risk,
  descriptor: Descriptor<unknown>,
  signal?: AbortSignal,
) => Promise<void>;

/** How a kind's objects are stored and converted. */
interface Storage {
  readonly webhook: boolean;
  readonly served: readonly string[];
  /** The storage version, and any earlier one in which objects may still be stored. */
  readonly stored: readonly string[];
}

/** Creates the version warnings of one connection, which looks up each CRD once. */
export function createVersionWarnings(transport: Transport, warn: Warn): WarnOfVersions {
  const lookups = new Map<string, Promise<Storage>>();
  const settled = new Set<string>();

  /** Concurrent calls share one request. If its caller aborts it, the others send a new one. */
  async function storageOf(
    descriptor: Descriptor<unknown>,
    signal: AbortSignal | undefined,
  ): Promise<Storage> {
    const name = `${descriptor.plural}.${descriptor.group}`;
    const shared = lookups.get(name);
    if (shared) {
      const storage = await unlessAborted(shared, signal).catch(() => signal?.throwIfAborted());
      return storage ?? storageOf(descriptor, signal);
    }
    const lookup = fetchStorage(transport, descriptor, signal).catch((error) => {
      lookups.delete(name);
      throw error;
    });
    lookups.set(name, lookup);
    return lookup;
  }

  return async (risk, descriptor, signal) => {
    if (!descriptor.versionsDiffer || descriptor.builtIn) return;
    const key = `${risk} ${descriptor.apiVersion} ${descriptor.plural}`;
    if (settled.has(key)) return;
    const message = describeRisk(risk, descriptor, await storageOf(descriptor, signal));
    if (message && !settled.has(key)) warn({ code: risk, message });
    // This comes last, so that a callback that throws stops every such call, not just the first.
    settled.add(key);
  };
}

/** Prefers the live CRD to the descriptor, because most projects add their webhook on install. */
async function fetchStorage(
  transport: Transport,
  descriptor: Descriptor<unknown>,
  signal?: AbortSignal,
): Promise<Storage> {
  const { plural, group, conversion, servedVersions, storageVersion } = descriptor;
  try {
    type LiveCrd = CustomResourceDefinition & { status: { storedVersions: string[] } };
    const { spec, status } = await transport.json<LiveCrd>({
      method: "GET",
      path: crdPath(`${plural}.${group}`),
      signal,
    });
    const served = spec.versions.filter((version) => version.served).map(({ name }) => name);
    return {
      webhook: spec.conversion?.strategy === "Webhook",
      served,
      stored: status.storedVersions,
    };
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return { webhook: conversion === "Webhook", served: servedVersions, stored: [storageVersion] };
  }
}

function describeRisk(
  risk: Risk,
  { kind, apiVersion, version }: Descriptor<unknown>,
  storage: Storage,
): string | undefined {
  const involved = risk === "LossyWrite" ? storage.stored : [...storage.served, ...storage.stored];
  const others = [...new Set(involved)].filter((other) => other !== version).join(" and ");
  if (storage.webhook || others === "") return undefined;
  if (risk === "LossyWrite") {
    return (
      `Writing ${kind} at ${apiVersion} can lose fields: objects are stored as ${others}, ` +
      "no webhook is known to convert them, and the server drops what either version lacks. " +
      "Write at the storage version."
    );
  }
  return (
    `Reading ${kind} at ${apiVersion} also returns objects written as ${others}, ` +
    "which may not fit its type, since no webhook is known to convert them. " +
    "Pass the kind's schema to resource() to have reads checked."
  );
}
