// The folder keeps a compressed copy of each store entry that a release was made from, so that
// upstream may vanish. The site does not serve these.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { type Digest, digestOf } from "../../base/digest.js";
import { writeAtomically } from "../../base/files.js";
import type { Store } from "../store/index.js";
import { parts } from "./folder.js";

/** Whether the folder has a copy of a store entry. */
export function hasCopy(folder: string, digest: Digest): boolean {
  return existsSync(copyFileOf(folder, digest));
}

/** Whether the folder has a copy of a store entry that is not damaged. This reads all of it. */
export function hasIntactCopy(folder: string, digest: Digest): boolean {
  return readCopy(folder, digest) !== undefined;
}

/** Copies into the folder those of these entries that it has not intact, and the store has. */
export function keepCopies(folder: string, store: Store, digests: Iterable<Digest>): void {
  for (const digest of digests) {
    if (hasIntactCopy(folder, digest) || !store.has(digest)) continue;
    writeAtomically(copyFileOf(folder, digest), gzipSync(readFileSync(store.pathOf(digest))));
  }
}

/** Puts into the store those of these entries that the folder has intact. */
export function restoreCopies(folder: string, store: Store, digests: Iterable<Digest>): void {
  for (const digest of digests) {
    const content = readCopy(folder, digest);
    if (content) store.write(content, digest);
  }
}

function readCopy(folder: string, digest: Digest): Buffer | undefined {
  try {
    const content = gunzipSync(readFileSync(copyFileOf(folder, digest)));
    return digestOf(content) === digest ? content : undefined;
  } catch {
    // A copy that is missing or damaged is fetched from upstream instead.
    return undefined;
  }
}

function copyFileOf(folder: string, digest: Digest): string {
  return join(folder, parts.copies, `${digest.slice("sha256:".length)}.gz`);
}
