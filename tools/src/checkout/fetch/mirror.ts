import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

/** Returns the URL of an https address in `CRDS_GIT_MIRROR`, or undefined if that is not set. */
export function inMirror(address: string): string | undefined {
  const mirror = process.env.CRDS_GIT_MIRROR;
  if (!mirror) return undefined;
  const base = isUrl(mirror) ? mirror : pathToFileURL(resolve(mirror)).href;
  const { host, pathname } = new URL(address);
  return `${base.replace(/\/+$/, "")}/${host}${pathname}`;
}

/** Returns the URL of a repository in the mirror, where its name ends in `.git`. */
export function repositoryInMirror(repository: string): string | undefined {
  return inMirror(repository.replace(/(\.git)?\/?$/, ".git"));
}

/**
 * Returns a repository's git directory, if the mirror is a folder and has it. As in git, a
 * `file://` URL does not count as a folder.
 */
export function gitDirInMirror(repository: string): string | undefined {
  const url = repositoryInMirror(repository);
  if (!url || isUrl(process.env.CRDS_GIT_MIRROR ?? "")) return undefined;
  const folder = fileURLToPath(url);
  return [join(folder, ".git"), folder].find((path) => existsSync(path));
}

function isUrl(mirror: string): boolean {
  return /^[a-z][a-z\d+.-]*:\/\//i.test(mirror);
}

/** Takes the logins out of the addresses in a text. A mirror's or a proxy's may hold a token. */
export function withoutLogins(text: string): string {
  return text.replace(/(:\/\/)[^\s/]*@/g, "$1");
}
