import { appendFileSync, existsSync, lstatSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { type Digest, digestOf } from "../../base/digest.js";
import { readIfExists, removeWithFolders, writeAtomically } from "../../base/files.js";
import { Problem } from "../../base/problem.js";
import type { SiteFile } from "./files.js";

/**
 * This file lists what was written, with a digest and a path on each line. A line is added before
 * its file is written, so a killed run leaves no file unlisted.
 */
const recordName = ".crds-site";
const header = "crds site, format 1";

/** The size of a site. */
export interface Written {
  readonly files: number;
  readonly bytes: number;
}

/** Brings a folder up to date. It replaces or removes only unedited files of an earlier run. */
export function writeSite(out: string, files: Iterable<SiteFile>): Written {
  if (existsSync(out) && !statSync(out).isDirectory()) {
    throw new Problem(out, "this is a file, where a folder is needed", "Choose another --out.");
  }
  const record = join(out, recordName);
  const earlier = readRecord(record);
  const isOurs = (path: string, present: Digest): boolean =>
    earlier.get(path)?.has(present) === true;
  const lines = new Map<string, string>();
  let bytes = 0;

  for (const [path, text] of files) {
    const [digest, present] = [digestOf(text), digestAt(join(out, path))];
    const line = `${digest} ${path}\n`;
    lines.set(path, line);
    bytes += Buffer.byteLength(text);
    if (present === digest) continue;
    if (present && !isOurs(path, present)) {
      throw new Problem(
        join(out, path),
        "crds site did not write this",
        "Move it, or choose another --out.",
      );
    }
    if (!existsSync(record)) writeAtomically(record, `${header}\n`);
    appendFileSync(record, line);
    writeAtomically(join(out, path), text);
  }

  for (const path of earlier.keys()) {
    const present = lines.has(path) ? undefined : digestAt(join(out, path));
    if (present && isOurs(path, present)) removeWithFolders(out, path);
  }
  writeAtomically(record, `${header}\n${[...lines.values()].join("")}`);
  return { files: lines.size, bytes };
}

/** Returns a file's digest. A folder or a link gets a value that matches no real digest. */
function digestAt(path: string): Digest | undefined {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  return stats && (stats.isFile() ? digestOf(readFileSync(path)) : "not a file");
}

/** Reads the digests written at each path. A path may have two after a run that was killed. */
function readRecord(record: string): Map<string, Set<Digest>> {
  const [first = header, ...lines] = readIfExists(record)?.split(/\r?\n/) ?? [];
  if (first !== header) {
    throw new Problem(
      record,
      "these tools cannot read this record",
      "Upgrade @crds/tools, or choose another --out.",
    );
  }
  const digests = new Map<string, Set<Digest>>();
  for (const line of lines) {
    const [, digest, path] = /^(\S+) ((?:[\w@-][\w.-]*\/)*\w[\w.+-]*)$/.exec(line) ?? [];
    if (digest && path) digests.set(path, (digests.get(path) ?? new Set<Digest>()).add(digest));
  }
  return digests;
}
