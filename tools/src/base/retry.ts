import { setTimeout as sleep } from "node:timers/promises";
import { Problem } from "./problem.js";

/** A failure that may pass by itself. */
export class PassingProblem extends Problem {
  /** @param waitMs How long the server asked us to wait. */
  constructor(
    place: string,
    reason: string,
    readonly waitMs: number = 0,
  ) {
    super(place, reason, "Check the address, the network and the proxy settings, and try again.");
  }
}

const attempts = 4;
const longestWaitMs = 60_000;

/** Tries again after a `PassingProblem`, waiting twice as long each time. */
export async function withRetries<T>(attempt: () => Promise<T>, firstWaitMs = 500): Promise<T> {
  for (let failures = 0; ; failures++) {
    try {
      return await attempt();
    } catch (error) {
      if (
        !(error instanceof PassingProblem) ||
        failures + 1 === attempts ||
        error.waitMs > longestWaitMs
      )
        throw error;
      await sleep(Math.max(error.waitMs, firstWaitMs * 2 ** failures));
    }
  }
}

/** Whether an HTTP status is worth another try. */
export function mayPass(status: number): boolean {
  return status === 408 || status === 429 || status >= 500;
}

/** The seconds that a `Retry-After` header asks for. It holds seconds or a date. */
export function secondsToWait(retryAfter: unknown): number | undefined {
  const text = String(retryAfter);
  const seconds = /^\d+$/.test(text)
    ? Number(text)
    : Math.ceil((Date.parse(text) - Date.now()) / 1000);
  return seconds >= 0 ? seconds : undefined;
}
