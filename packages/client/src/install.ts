import { isDeepStrictEqual } from "node:util";
import type { CustomResourceDefinition } from "@crds/core";
import { ClientError } from "./errors.js";
import { applyPatch } from "./http/body.js";
import type { Transport } from "./http/transport.js";
import { crdPath } from "./resource/address.js";
import { discover } from "./resource/discovery.js";
import type { Connection } from "./resource/handle.js";
import type { CallOptions } from "./resource/options.js";
import { backoff, lifetime, sleep } from "./time.js";

/** The options of `install`. */
export interface InstallOptions extends CallOptions {
  /** Takes over what another manager, such as Helm, has set otherwise. Without it, that is a 409. */
  force?: boolean | undefined;
  /** Has the server check the CRDs without storing them. */
  dryRun?: boolean | undefined;
  /** How many milliseconds to wait for the stored CRDs to be served: 60,000 by default. */
  timeout?: number | undefined;
}

type Names = CustomResourceDefinition["spec"]["names"];

interface LiveCrd {
  readonly metadata: { readonly deletionTimestamp?: string };
  readonly spec: { readonly names: Names };
  readonly status: {
    readonly acceptedNames: Names;
    readonly conditions:
      | readonly { type: string; status: string; reason?: string; message?: string }[]
      | null;
  };
}

/** A CRD's conditions carry no generation, so a conflict may be one that this very install has just mended. */
const conflictGrace = 1_000;

export async function install(
  { transport, fieldManager, warn }: Connection,
  crds: readonly CustomResourceDefinition[],
  { force, dryRun, timeout = 60_000, signal }: InstallOptions = {},
): Promise<void> {
  checkManifests(crds);
  for (const { metadata, spec } of crds) {
    if (spec.conversion?.strategy !== "Webhook") continue;
    const message = `${metadata.name} converts between versions by webhook: until its operator runs, requests that need a conversion fail.`;
    warn({ code: "ConversionWebhook", message });
  }
  // An apply leaves alone what others have added, such as a webhook that an operator patched in.
  const query = { fieldManager, force, dryRun: dryRun ? "All" : undefined };
  for (const crd of crds) {
    await transport.json({
      method: "PATCH",
      path: crdPath(crd.metadata.name),
      query,
      contentType: applyPatch,
      body: crd,
      signal,
    });
  }
  if (dryRun) return;
  const wait = lifetime(signal, timeout);
  try {
    for (const crd of crds) {
      await untilServed(transport, crd, wait.signal).catch((cause) => {
        if (signal?.aborted || !wait.signal.aborted) throw cause;
        const remedy = "look at its conditions with kubectl describe, or allow a longer timeout";
        throw new ClientError(
          `The CRD ${crd.metadata.name} was not served within ${timeout} ms: ${remedy}.`,
          {
            cause,
          },
        );
      });
    }
  } finally {
    wait.end();
  }
}

function checkManifests(crds: readonly CustomResourceDefinition[]): void {
  const remedy = "pass the crds that a package exports, which are always apiextensions.k8s.io/v1";
  if (!Array.isArray(crds)) throw new ClientError(`install() takes a list: ${remedy}.`);
  for (const [index, crd] of crds.entries()) {
    const { apiVersion, kind, metadata, spec } = crd ?? {};
    if (
      apiVersion === "apiextensions.k8s.io/v1" &&
      kind === "CustomResourceDefinition" &&
      metadata?.name &&
      spec
    )
      continue;
    const name = metadata?.name ?? `Item ${index}`;
    throw new ClientError(
      `${name} (${apiVersion} ${kind}) is no CRD that a server takes: ${remedy}.`,
    );
  }
}

async function untilServed(
  transport: Transport,
  crd: CustomResourceDefinition,
  signal: AbortSignal,
): Promise<void> {
  const { name } = crd.metadata;
  for (let polls = 0, started = Date.now(); ; await sleep(backoff(polls++, 25, 500), signal)) {
    const { metadata, spec, status } = await transport.json<LiveCrd>({
      method: "GET",
      path: crdPath(name),
      signal,
    });
    if (metadata.deletionTimestamp) {
      throw new ClientError(
        `The CRD ${name} is being deleted: wait until it is gone, and install it again.`,
      );
    }
    const [accepted, established] = ["NamesAccepted", "Established"].map((wanted) =>
      status.conditions?.find(({ type }) => type === wanted),
    );
    if (accepted?.status === "False" && Date.now() - started > conflictGrace) {
      const conflict = `${accepted.reason}: ${accepted.message}`;
      throw new ClientError(
        `The names of the CRD ${name} conflict with another's (${conflict}): remove one of the two.`,
      );
    }
    // An established CRD stays so when it is changed, and keeps its old names until the new ones are accepted.
    const ready =
      established?.status === "True" && isDeepStrictEqual(status.acceptedNames, spec.names);
    if (ready && (await isDiscoverable(transport, crd, signal))) return;
  }
}

/** A new version of an established CRD shows in no condition. */
async function isDiscoverable(
  transport: Transport,
  { spec }: CustomResourceDefinition,
  signal: AbortSignal,
): Promise<boolean> {
  for (const version of spec.versions.filter(({ served }) => served)) {
    const served = await discover(transport, `${spec.group}/${version.name}`, signal);
    if (!served.some(({ name }) => name === spec.names.plural)) return false;
  }
  return true;
}
