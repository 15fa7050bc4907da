import { closeSync, openSync, readdirSync, readSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { Problem } from "../../base/problem.js";

/**
 * Returns the file itself, or the YAML and JSON files under a folder, sorted. Hidden entries and
 * `node_modules` are skipped.
 */
export function filesAt(path: string): string[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Problem(path, "there is no such file or folder", "Check the path.");
  return stats.isDirectory() ? filesUnder(path, new Set()) : [path];
}

function filesUnder(folder: string, visited: Set<string>): string[] {
  const real = realpathSync(folder);
  if (visited.has(real)) return [];
  visited.add(real);
  const names = readdirSync(folder).filter(
    (name) => !name.startsWith(".") && name !== "node_modules",
  );
  return names.sort().flatMap((name) => {
    const path = join(folder, name);
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory()) return filesUnder(path, visited);
    return stats?.isFile() && /\.(ya?ml|json)$/i.test(name) ? [path] : [];
  });
}

/** Reads a file in pieces, so that a large one does not have to fit in memory. */
export function* piecesOf(path: string): Generator<Uint8Array> {
  const descriptor = openSync(path, "r");
  try {
    for (;;) {
      const piece = Buffer.allocUnsafe(2 ** 18);
      const size = readSync(descriptor, piece);
      if (size === 0) return;
      yield piece.subarray(0, size);
    }
  } finally {
    closeSync(descriptor);
  }
}
