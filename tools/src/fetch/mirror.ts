import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

/** Where the mirror in `CRDS_GIT_MIRROR` keeps an https address, as a URL; or nothing if no mirror is set. */
export function inMirror(address: string): string | undefined {
  const mirror = process.env.CRDS_GIT_MIRROR;
  if (!mirror) return undefined;
  const base = /^[a-z][a-z\d+.-]*:\/\//i.test(mirror) ? mirror : pathToFileURL(resolve(mirror)).href;
  const { host, pathname } = new URL(address);
  return `${base.replace(/\/+$/, "")}/${host}${pathname}`;
}

/** Takes the logins out of the addresses in a text. A mirror's or a proxy's may hold a token. */
export function withoutLogins(text: string): string {
  return text.replace(/(:\/\/)[^\s/]*@/g, "$1");
}
