import { closeSync, openSync, readdirSync, readSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { Problem } from "../../base/problem.js";

/** The file itself, or the YAML and JSON files under a folder, in order. Hidden entries and `node_modules` are left. */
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

/** A file's bytes a piece at a time, so that its size does not decide how much memory is used. */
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
