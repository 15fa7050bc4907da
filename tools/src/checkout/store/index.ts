// The store holds CRDs and licence texts, each in a file named by its digest. Every turbo task
// loads this module, so it has few imports.

import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { type Digest, digestOf } from "../../base/digest.js";
import { writeAtomically } from "../../base/files.js";
import { Problem } from "../../base/problem.js";
import { isRunning } from "../../base/running.js";
import type { ShippedCrd } from "../../stages/read/index.js";

/** Content by digest. Every read is checked, so a damaged entry counts as a missing one. */
export interface Store {
  readonly folder: string;
  pathOf(digest: Digest): string;
  has(digest: Digest): boolean;
  readText(digest: Digest): string;
  readCrd(digest: Digest): ShippedCrd;
  /** Adds or repairs an entry. Pass its digest, if known, to save computing it again. */
  write(content: string | Uint8Array, digest?: Digest): Digest;
  /** Removes the half-written files that killed runs left. */
  sweep(): void;
}

/** Opens a checkout's store: `.cache/store`, unless `CRDS_STORE` names another folder. */
export function openStore(root: string): Store {
  const folder = resolve(root, process.env.CRDS_STORE || ".cache/store");

  const pathOf = (digest: Digest): string => {
    if (/^sha256:[\da-f]{64}$/.test(digest)) return join(folder, digest.slice("sha256:".length));
    throw new Problem(
      folder,
      `${JSON.stringify(digest)} is not a digest`,
      "Restore the file that names it from git.",
    );
  };
  const readIntact = (digest: Digest): Buffer | undefined => {
    const path = pathOf(digest);
    const content = existsSync(path) ? readFileSync(path) : undefined;
    return content && digestOf(content) === digest ? content : undefined;
  };
  const readText = (digest: Digest): string => {
    const content = readIntact(digest);
    if (content) return content.toString();
    throw new Problem(
      pathOf(digest),
      "this entry of the store is missing or damaged",
      "Run `crds sync`.",
    );
  };

  return {
    folder,
    pathOf,
    has: (digest) => readIntact(digest) !== undefined,
    readText,
    readCrd: (digest) => JSON.parse(readText(digest)),
    write(content, digest = digestOf(content)) {
      if (!readIntact(digest)) writeAtomically(pathOf(digest), content);
      return digest;
    },
    sweep() {
      for (const name of existsSync(folder) ? readdirSync(folder) : []) {
        const writer = /^[\da-f]{64}\.(\d+)\.partial$/.exec(name)?.[1];
        if (writer && !isRunning(Number(writer))) rmSync(join(folder, name), { force: true });
      }
    },
  };
}
