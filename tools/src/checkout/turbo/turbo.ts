import { availableParallelism } from "node:os";
import type { OnProgress } from "../../base/progress.js";
import { runWithPnpm } from "./pnpm.js";

/** The packages whose task ran, and those that came from the local or the remote cache. */
export interface Built {
  readonly executed: readonly string[];
  readonly cached: readonly string[];
}

/**
 * Has turbo build exactly these generated packages. Their CRDs must be in the store, unless turbo
 * has the output cached.
 */
export async function runTurbo(
  root: string,
  packageNames: readonly string[],
  { flags = [], onProgress }: { flags?: readonly string[]; onProgress?: OnProgress } = {},
): Promise<Built> {
  const built = { executed: [] as string[], cached: [] as string[] };
  const total = packageNames.length;
  if (total === 0) return built;
  const output = [
    "--ui=stream",
    "--no-color",
    "--log-order=stream",
    "--log-prefix=task",
    "--output-logs=new-only",
  ];
  const filters = packageNames.map((name) => `--filter=${name}`);
  const concurrency = `--concurrency=${availableParallelism() + 1}`;

  onProgress?.({ done: 0, total });
  const command = [
    "node_modules/.bin/turbo",
    "run",
    "build",
    ...output,
    concurrency,
    ...flags,
    ...filters,
  ];
  await runWithPnpm(root, command, (line) => {
    const [, name, outcome] = /^(\S+):build: cache (hit|miss|bypass)/.exec(line) ?? [];
    if (!name) return;
    built[outcome === "hit" ? "cached" : "executed"].push(name);
    onProgress?.({ done: built.executed.length + built.cached.length, total, name });
  });
  return { executed: built.executed.sort(), cached: built.cached.sort() };
}
