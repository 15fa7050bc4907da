import { setTimeout as delay } from "node:timers/promises";

/** Waits, unless the signal aborts: then it throws the signal's reason. */
export async function sleep(milliseconds: number, signal: AbortSignal | undefined): Promise<void> {
  await delay(milliseconds, undefined, { signal }).catch(() => signal?.throwIfAborted());
}

/** How long to wait after so many failures. It is spread at random, so that clients do not all return at once. */
export function backoff(failures: number, first: number, most: number): number {
  return Math.min(first * 2 ** failures, most) * (0.5 + Math.random() / 2);
}

/** Stops waiting for work that cannot itself be aborted. */
export function unlessAborted<T>(work: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  return new Promise((resolve, reject) => {
    const release = onAbort(signal, () => reject(signal?.reason));
    work.then(resolve, reject).finally(release);
  });
}

/** Calls the listener when the signal aborts, or now if it has. Returns a function that removes the listener. */
export function onAbort(signal: AbortSignal | undefined, listener: () => void): () => void {
  if (signal?.aborted) listener();
  else signal?.addEventListener("abort", listener, { once: true });
  return () => signal?.removeEventListener("abort", listener);
}

/** A signal of our own, and the function that aborts it and frees its timer and its listener. */
export interface Lifetime {
  readonly signal: AbortSignal;
  end(): void;
}

/**
 * Follows the caller's signal, and aborts with a `TimeoutError` after `timeout` milliseconds. `AbortSignal.any` will
 * not do: on Node 20 it lets an `AbortSignal.timeout` be collected before it fires.
 */
export function lifetime(parent: AbortSignal | undefined, timeout: number = Infinity): Lifetime {
  const controller = new AbortController();
  const release = onAbort(parent, () => controller.abort(parent?.reason));
  const expire = (): void =>
    controller.abort(new DOMException(`Timed out after ${timeout} ms.`, "TimeoutError"));
  // Node takes a delay of 2^31 ms or more for 1 ms.
  const timer = timeout < 2 ** 31 ? setTimeout(expire, timeout) : undefined;
  return {
    signal: controller.signal,
    end: () => {
      clearTimeout(timer);
      release();
      controller.abort();
    },
  };
}
