import type { CustomResourceDefinition, Descriptor } from "@crds/core";
import { ApiError } from "../errors.js";
import type { Transport } from "../http/transport.js";
import { unlessAborted } from "../time.js";
import type { Warn } from "../warnings.js";
import { crdPath } from "./address.js";

type Risk = "UncheckedRead" | "LossyWrite";

/** Is awaited before an unchecked read or a write, and warns the first time that one is at risk. */
export type WarnOfVersions = (
  risk: Risk,
  descriptor: Descriptor<unknown>,
  signal?: AbortSignal,
) => Promise<void>;

/** How a kind's objects are kept. */
interface Storage {
  readonly webhook: boolean;
  readonly served: readonly string[];
  /** The storage version, and any earlier one in which objects may still be. */
  readonly stored: readonly string[];
}

export function createVersionWarnings(transport: Transport, warn: Warn): WarnOfVersions {
  const lookups = new Map<string, Promise<Storage>>();
  const settled = new Set<string>();

  /** Calls that start together share one request, but none fails because another was aborted. */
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
    const lookup = lookUp(transport, descriptor, signal).catch((error) => {
      lookups.delete(name);
      throw error;
    });
    lookups.set(name, lookup);
    return lookup;
  }

  return async (risk, descriptor, signal) => {
    if (!descriptor.versionsDiffer) return;
    const key = `${risk} ${descriptor.apiVersion} ${descriptor.plural}`;
    if (settled.has(key)) return;
    const message = describe(risk, descriptor, await storageOf(descriptor, signal));
    if (message && !settled.has(key)) warn({ code: risk, message });
    // Only now, so that a callback that throws stops every such call and not just the first.
    settled.add(key);
  };
}

/** The live CRD has the last word, since most projects patch their webhook in at install time. */
async function lookUp(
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

function describe(
  risk: Risk,
  { kind, apiVersion, version }: Descriptor<unknown>,
  storage: Storage,
): string | undefined {
  const involved = risk === "LossyWrite" ? storage.stored : [...storage.served, ...storage.stored];
  const others = [...new Set(involved)].filter((other) => other !== version).join(" and ");
  if (storage.webhook || others === "") return undefined;
  return risk === "LossyWrite"
    ? `Writing ${kind} at ${apiVersion} can lose fields: objects are stored as ${others}, no webhook is known to ` +
        "convert them, and the server drops what either version lacks. Write at the storage version."
    : `Reading ${kind} at ${apiVersion} also returns objects written as ${others}, which may not fit its type, since ` +
        "no webhook is known to convert them. Pass the kind's schema to resource() to have reads checked.";
}
