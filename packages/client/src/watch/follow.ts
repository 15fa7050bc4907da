// List, then watch, for ever: what `watch`, the informer and `waitFor` are all made of.
import { ApiError, ConnectionError, CrdMismatchError, hasCode } from "../errors.js";
import { keyOf, type RawObject } from "../raw.js";
import { namespaceOf, pathOf } from "../resource/address.js";
import { explain } from "../resource/discovery.js";
import type { Handle } from "../resource/handle.js";
import type { Placed, WatchOptions } from "../resource/options.js";
import { fetchAll } from "../resource/read.js";
import { beforeRead } from "../resource/shape.js";
import { backoff, sleep } from "../time.js";

/** What happened to one object. For `DELETED`, `raw` is its last known state. */
export interface Change {
  readonly type: "ADDED" | "MODIFIED" | "DELETED";
  readonly raw: RawObject;
}

/** `"listed"` comes after the changes that a list brought. */
export type Step = Change | "listed";

/** How far the watch has come. */
interface Progress {
  /** Kept so that a new list can be turned into the changes that were missed. */
  readonly known: Map<string, RawObject>;
  /** Absent when a list is due. */
  resourceVersion: string | undefined;
  /** Whether the server has ever answered. */
  connected: boolean;
  /** Whether it has accepted a watch since the last failure. */
  watching: boolean;
}

/** A server that has just started may refuse a request before it has loaded its roles and CRDs. */
const mostRefusals = 5;

/** Ends only by throwing: the signal's reason, a failure of the first request, or a refusal that lasts. */
export async function* follow(
  handle: Handle,
  options: Placed<WatchOptions>,
): AsyncGenerator<Step, never> {
  const { signal, resourceVersion } = options;
  const progress: Progress = {
    known: new Map(),
    resourceVersion,
    connected: false,
    watching: false,
  };
  let [failures, refusals, warned] = [0, 0, false];
  await beforeRead(handle, signal);
  for (;;) {
    const started = Date.now();
    let failure: Error | undefined;
    try {
      if (!progress.resourceVersion) yield* listChanges(handle, options, progress);
      yield* watchChanges(handle, options, progress);
    } catch (error) {
      signal?.throwIfAborted();
      if (isExpired(error)) progress.resourceVersion = undefined;
      else if (!progress.connected || !(isPassing(error) || isRefusal(error))) throw error;
      else failure = error as Error;
    }
    const { watching } = progress;
    progress.watching = false;
    if (watching) refusals = 0;
    // A watch that ends at once counts as a failure, so that nothing can make this loop spin.
    if (watching && Date.now() - started > 1_000) [failures, warned] = [0, false];
    if (isRefusal(failure) && ++refusals > mostRefusals) throw failure;
    // Proxies cut long connections as a matter of course, so that alone is worth no warning.
    if (failure && !warned && !(watching && failure instanceof ConnectionError)) {
      const message = `The watch of ${handle.descriptor.kind} is interrupted, and keeps trying. ${failure.message}`;
      handle.warn({ code: "WatchInterrupted", message });
      warned = true;
    }
    await sleep(backoff(failures++, 100, 5_000), signal);
  }
}

async function* listChanges(
  handle: Handle,
  options: Placed<WatchOptions>,
  progress: Progress,
): AsyncGenerator<Step> {
  const { items, metadata } = await fetchAll(handle, options);
  const { known } = progress;
  const listed = new Map(items.map((raw) => [keyOf(raw.metadata), raw]));
  const changes: Change[] = [];
  for (const [key, raw] of known) {
    // Another uid means that the object was deleted and made again.
    if (listed.get(key)?.metadata.uid === raw.metadata.uid) continue;
    known.delete(key);
    changes.push({ type: "DELETED", raw });
  }
  for (const [key, raw] of listed) {
    const before = known.get(key);
    if (before?.metadata.resourceVersion === raw.metadata.resourceVersion) continue;
    known.set(key, raw);
    changes.push({ type: before ? "MODIFIED" : "ADDED", raw });
  }
  progress.resourceVersion = metadata.resourceVersion;
  progress.connected = true;
  yield* changes;
  yield "listed";
}

async function* watchChanges(
  handle: Handle,
  options: Placed<WatchOptions>,
  progress: Progress,
): AsyncGenerator<Step> {
  const { labelSelector, fieldSelector, signal } = options;
  const { known, resourceVersion } = progress;
  const address = { namespace: namespaceOf(handle, options.namespace) };
  const path = pathOf(handle.descriptor, address);
  const query = {
    watch: true,
    allowWatchBookmarks: true,
    resourceVersion,
    labelSelector,
    fieldSelector,
  };
  const events = await handle.transport
    .events<{ type: Change["type"] | "BOOKMARK"; object: RawObject }>({
      method: "GET",
      path,
      query,
      signal,
    })
    .catch((error) => explain(handle, address, error, signal));
  progress.connected = progress.watching = true;
  for await (const { type, object: raw } of events) {
    progress.resourceVersion = raw.metadata.resourceVersion;
    if (type === "BOOKMARK") continue;
    if (type === "DELETED") known.delete(keyOf(raw.metadata));
    else known.set(keyOf(raw.metadata), raw);
    yield { type, raw };
  }
}

/** The server no longer has the resource version or, after etcd was restored from a backup, does not have it yet. */
function isExpired(error: unknown): boolean {
  if (!(error instanceof ApiError)) return false;
  return (
    error.code === 410 || error.causes.some(({ reason }) => reason === "ResourceVersionTooLarge")
  );
}

function isPassing(error: unknown): boolean {
  return (
    error instanceof ConnectionError ||
    (error instanceof ApiError && (error.code === 429 || error.code >= 500))
  );
}

function isRefusal(error: unknown): boolean {
  return hasCode(error, 401, 403, 404) || error instanceof CrdMismatchError;
}
