import { setTimeout as sleep } from "node:timers/promises";
import { Problem, type Warn } from "./problem.js";

/** A failure that may pass by itself: a 429, a 5xx or a broken connection. */
export class TransientProblem extends Problem {
  /** @param waitMs How long the server asked us to wait, if it said. */
  constructor(
    place: string,
    reason: string,
    remedy: string,
    readonly waitMs?: number,
  ) {
    super(place, reason, remedy);
  }
}

/** How often to try, and how long to wait between attempts. */
export interface RetryPolicy {
  readonly maxAttempts: number;
  /** The wait after the first failure. It doubles after each later one. */
  readonly firstWaitMs: number;
  /** A server that asks for a longer wait is not tried again. */
  readonly maxWaitMs: number;
  /** Is told of each wait. */
  readonly warn?: Warn;
}

/** Runs some work, and again after each {@link TransientProblem}. */
export type Retry = <T>(work: () => Promise<T>) => Promise<T>;

/** Creates a `Retry`. All its work waits together, because a rate limit applies to all of it. */
export function createRetry({ maxAttempts, firstWaitMs, maxWaitMs, warn }: RetryPolicy): Retry {
  let notBefore = 0;
  return async (work) => {
    for (let attempt = 1; ; attempt++) {
      while (Date.now() < notBefore) await sleep(notBefore - Date.now());
      try {
        return await work();
      } catch (error) {
        if (!(error instanceof TransientProblem) || attempt === maxAttempts) throw error;
        const waitMs = error.waitMs ?? firstWaitMs * 2 ** (attempt - 1);
        if (waitMs > maxWaitMs) throw error;
        const isNewWait = Date.now() >= notBefore;
        if (isNewWait) {
          warn?.(new Problem(error.place, error.reason, `Trying again in ${waitMs / 1000} s.`));
        }
        notBefore = Math.max(notBefore, Date.now() + waitMs);
      }
    }
  };
}

/** Whether an HTTP status is worth another try. */
export function isTransientStatus(status: number): boolean {
  return status === 408 || status === 429 || status >= 500;
}

/** Reads a `Retry-After` header, which holds seconds or a date, as milliseconds to wait. */
export function parseRetryAfter(header: unknown): number | undefined {
  const text = String(header);
  const seconds = /^\d+$/.test(text)
    ? Number(text)
    : Math.ceil((Date.parse(text) - Date.now()) / 1000);
  return seconds >= 0 ? seconds * 1000 : undefined;
}
