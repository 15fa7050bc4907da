import { createRetry, type Retry, TransientProblem } from "../../base/retry.js";

/** Makes the retry for one fetch. It gives up within minutes, as the next night will try again. */
export function fetchRetry(firstWaitMs = 500): Retry {
  return createRetry({ maxAttempts: 4, firstWaitMs, maxWaitMs: 60_000 });
}

/** Makes the problem for a failed network or a busy server, which is worth another try. */
export function networkProblem(place: string, reason: string, waitMs?: number): TransientProblem {
  const remedy = "Check the address, the network and the proxy settings, and try again.";
  return new TransientProblem(place, reason, remedy, waitMs);
}
