import { appendFileSync, existsSync, lstatSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { type Digest, digestOf } from "../../base/digest.js";
import { readIfExists, removeWithFolders, writeAtomically } from "../../base/files.js";
import { Problem } from "../../base/problem.js";
import type { SiteFile } from "./files.js";

/** Lists what was written, a digest and a path a line. A line precedes its file, so a kill leaves no file unlisted. */
const recordName = ".crds-site";
const header = "crds site, format 1";

/** How much a site came to. */
export interface Written {
  readonly files: number;
  readonly bytes: number;
}

/** Brings a folder up to date. It replaces and removes only what an earlier run wrote, as that run left it. */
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

/** The digest of a file. A folder or a link gets one that no record holds. */
function digestAt(path: string): Digest | undefined {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  return stats && (stats.isFile() ? digestOf(readFileSync(path)) : "not a file");
}

/** For each path, the contents that were written there. There are two after a run that was cut short. */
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
    const [, digest, path] = /^(\S+) ((?:\w[\w.-]*\/)*\w[\w.-]*)$/.exec(line) ?? [];
    if (digest && path) digests.set(path, (digests.get(path) ?? new Set<Digest>()).add(digest));
  }
  return digests;
}
