import pMap from "p-map";
import { Problem } from "../../base/problem.js";
import type { OnProgress } from "../../base/progress.js";

/** Enough to hide the network's latency, and few enough for a host not to throttle us. */
const concurrency = 8;

/**
 * Runs a job for several sources at once. A failure is that source's result, and stops no other.
 */
export async function eachSource<T>(
  names: readonly string[],
  job: (name: string) => Promise<T>,
  onProgress?: OnProgress,
): Promise<Map<string, T | Problem>> {
  let done = 0;
  onProgress?.({ done, total: names.length });
  const attempt = async (name: string): Promise<[string, T | Problem]> => {
    const result = await job(name).catch((error) => toSourceProblem(name, error));
    onProgress?.({ done: ++done, total: names.length, name });
    return [name, result];
  };
  return new Map(await pMap(names, attempt, { concurrency }));
}

function toSourceProblem(name: string, error: NodeJS.ErrnoException): Problem {
  // A full disk is no one source's fault.
  if (error.code === "ENOSPC") throw error;
  if (!(error instanceof Problem)) {
    return new Problem(name, error.message, "Mend that, and run the command again.");
  }
  return error.within(name);
}
