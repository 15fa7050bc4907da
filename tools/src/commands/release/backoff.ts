import { setTimeout as sleep } from "node:timers/promises";
import { Problem, type Warn } from "../../base/problem.js";

const attempts = 7;
const longestWaitSeconds = 600;

/** A failure that may pass: a 429, a 5xx or a broken connection. */
export class Busy extends Problem {
  /** @param seconds How long the registry asked to be left alone, if it said. */
  constructor(
    place: string,
    reason: string,
    readonly seconds?: number,
  ) {
    super(place, reason, "Run the release again later; it goes on where it stopped.");
  }
}

/** Runs some work, and again while it is {@link Busy}. */
export type Retry = <T>(work: () => Promise<T>) => Promise<T>;

/** Retries with waits that double from one second. A limit holds for the whole account, so all work waits together. */
export function sharedRetry(warn: Warn): Retry {
  let notBefore = 0;
  return async (work) => {
    for (let attempt = 1; ; attempt++) {
      while (Date.now() < notBefore) await sleep(notBefore - Date.now());
      try {
        return await work();
      } catch (error) {
        if (!(error instanceof Busy) || attempt === attempts) throw error;
        const seconds = Math.min(error.seconds ?? 2 ** (attempt - 1), longestWaitSeconds);
        if (Date.now() >= notBefore)
          warn(new Problem(error.place, error.reason, `Trying again in ${seconds} s.`));
        notBefore = Math.max(notBefore, Date.now() + seconds * 1000);
      }
    }
  };
}
