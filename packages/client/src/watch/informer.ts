import { EventEmitter, on } from "node:events";
import { isDeepStrictEqual } from "node:util";
import type { Mismatch } from "../errors.js";
import { keyOf, type RawObject, specOf } from "../raw.js";
import { addressOf } from "../resource/address.js";
import type { Handle } from "../resource/handle.js";
import type { ListOptions, Placed } from "../resource/options.js";
import { typed } from "../resource/shape.js";
import { lifetime } from "../time.js";
import { eventOf, type RawEvent, type WatchEvent } from "./events.js";
import { type Change, follow } from "./follow.js";

/**
 * A cache that follows the server. Its objects are shared, so copy one before changing it. Once it has failed for
 * good, as when its rights are taken away, reading it throws that error rather than give stale objects.
 */
export interface Informer<T, Checked extends boolean = false, Spanning extends boolean = false> {
  /** One cached object. As a checked `get` does, it throws a `ShapeMismatchError` for a mismatch. */
  get(
    name: string,
    ...options: Spanning extends true ? [options: { namespace: string }] : []
  ): T | undefined;

  /** The cached objects, less the mismatched ones. */
  list(): T[];

  /** The cached objects that lack the version's shape. Without checked reads there are none. */
  mismatched(): Mismatch[];

  /**
   * Yields each cached object as `ADDED` and then each change, until the informer stops. Events queue up for a slow
   * reader, and the cache does not wait.
   *
   * @param options.specOnly Leaves out changes to status and metadata alone, but for the start of a deletion.
   */
  events(options?: { specOnly?: boolean }): AsyncGenerator<WatchEvent<T, Checked>, void>;

  /** Stops it, as its signal does, and resolves when its connection is closed. */
  stop(): Promise<void>;

  /** Resolves when it has stopped, and rejects if it failed. */
  readonly done: Promise<void>;
}

export async function startInformer(
  handle: Handle,
  options: Placed<ListOptions> = {},
): Promise<Informer<RawObject, true, boolean>> {
  const { signal, end } = lifetime(options.signal);
  const steps = follow(handle, { ...options, signal, resourceVersion: undefined });
  /** Each object as the event that would introduce it. */
  const cache = new Map<string, RawEvent>();
  const emitter = new EventEmitter().setMaxListeners(0);
  let failure: unknown;

  function record({ type, raw }: Change): void {
    const key = keyOf(raw.metadata);
    const before = cache.get(key);
    const added = eventOf(handle, { type: "ADDED", raw });
    if (type === "DELETED") cache.delete(key);
    else cache.set(key, added);
    const event = added.type === "MISMATCHED" ? { ...added, change: type } : { ...added, type };
    emitter.emit("change", event, type === "MODIFIED" ? before : undefined);
  }

  function current(): Map<string, RawEvent> {
    if (failure) throw failure;
    return cache;
  }

  async function* events({ specOnly = false } = {}): AsyncGenerator<RawEvent, void> {
    const existing = [...current().values()].map((event): [RawEvent] => [event]);
    if (signal.aborted) return;
    const changes = on(emitter, "change", { signal }) as AsyncIterableIterator<
      [RawEvent, RawEvent?]
    >;
    try {
      for (const source of [existing, changes]) {
        for await (const [event, before] of source) {
          signal.throwIfAborted();
          if (!(specOnly && before && hasSameSpec(before, event))) yield event;
        }
      }
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      await changes.return?.();
    }
    if (failure) throw failure;
  }

  async function keepFollowing(): Promise<void> {
    try {
      for await (const step of steps) if (step !== "listed") record(step);
    } catch (error) {
      if (signal.aborted) return;
      failure = error;
      throw error;
    } finally {
      end();
    }
  }

  try {
    for (let step = await steps.next(); step.value !== "listed"; step = await steps.next())
      record(step.value);
  } catch (error) {
    end();
    throw error;
  }
  const done = keepFollowing();
  // A failure also comes out of every read, so nobody has to await `done`.
  const stopped = done.catch(() => {});

  return {
    get: (name: string, { namespace = options.namespace }: Placed<object> = {}) => {
      const found = current().get(keyOf(addressOf(handle, name, namespace)));
      return found?.type === "MISMATCHED" ? typed(handle, found.raw, "read") : found?.object;
    },
    list: () =>
      [...current().values()].flatMap((entry) =>
        entry.type === "MISMATCHED" ? [] : [entry.object],
      ),
    mismatched: () =>
      [...current().values()].flatMap((entry) =>
        entry.type === "MISMATCHED" ? [{ raw: entry.raw, issues: entry.issues }] : [],
      ),
    events,
    stop: () => {
      end();
      return stopped;
    },
    done,
  };
}

/** `metadata.generation` cannot tell: each write of an inline status raises it. */
function hasSameSpec(before: RawEvent, after: RawEvent): boolean {
  const essence = (event: RawEvent): unknown[] => {
    const raw = event.type === "MISMATCHED" ? event.raw : event.object;
    // An object that gains or loses its shape, even through its status, enters or leaves `list()`.
    return [event.type === "MISMATCHED", raw.metadata.deletionTimestamp, specOf(raw)];
  };
  return isDeepStrictEqual(essence(before), essence(after));
}
