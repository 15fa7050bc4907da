// Gets a package's versions and its tarball, from the cache or else from the registry.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { cacheFolder } from "../../../base/cache-folder.js";
import { writeAtomically } from "../../../base/files.js";
import { isObject, type JsonObject } from "../../../base/json.js";
import { Problem } from "../../../base/problem.js";
import type { Registries } from "./registry.js";

/** One version of a package, as its registry describes it. */
export interface Release {
  readonly name: string;
  readonly version: string;
  readonly tarball: URL;
  /** The tarball's SHA-512, in hexadecimal. */
  readonly sha512: string;
}

/** For this long, the registry is not asked again which version is the latest. */
const freshMs = 60 * 60 * 1000;

const sha512Of = (content: string | Buffer): string =>
  createHash("sha512").update(content).digest("hex");

const cacheFile = (digest: string, extension: string): string =>
  join(cacheFolder(), "registry", `${digest.slice(0, 64)}.${extension}`);

/** Finds a version of a package, by default the latest. Returns undefined if there is none. */
export async function findRelease(
  registries: Registries,
  name: string,
  version?: string,
): Promise<Release | undefined> {
  const address = registries.addressOf(name);
  const file = cacheFile(sha512Of(address.href), "json");
  const age = Date.now() - (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0);
  const cached = age < freshMs ? parsePackument(readFileSync(file)) : undefined;
  const known = cached && releaseIn(cached, name, version, address);
  if (known) return known;

  const bytes = await registries.get(address);
  if (!bytes) return undefined;
  const packument = parsePackument(bytes);
  if (!packument) {
    const remedy = "Check that the address is of an npm registry, and needs no login.";
    throw new Problem(address.href, "the answer does not describe a package", remedy);
  }
  const release = releaseIn(packument, name, version, address);
  writeAtomically(file, bytes);
  return release;
}

function parsePackument(bytes: Buffer): JsonObject | undefined {
  try {
    const value: unknown = JSON.parse(bytes.toString());
    return isObject(value) && (value.versions || value.time) ? value : undefined;
  } catch {
    return undefined;
  }
}

function releaseIn(
  packument: JsonObject,
  name: string,
  wanted: string | undefined,
  address: URL,
): Release | undefined {
  const get = (value: unknown, key: string): unknown => (isObject(value) ? value[key] : undefined);
  const version = wanted ?? String(get(packument["dist-tags"], "latest"));
  const dist = get(get(packument.versions, version), "dist");
  if (!isObject(dist)) return undefined;

  const refuse = (reason: string): Problem =>
    new Problem(`${name}@${version}`, reason, `Tell whoever runs ${address.origin}.`);
  const digest = /\bsha512-(\S+)/.exec(String(dist.integrity))?.[1];
  if (!digest) throw refuse("the registry gives no SHA-512 to check it against");
  const tarball = URL.parse(String(dist.tarball));
  if (tarball?.origin !== address.origin) throw refuse("its tarball is not on the registry's host");
  return { name, version, tarball, sha512: Buffer.from(digest, "base64").toString("hex") };
}

/** Returns a release's tarball. Its integrity is checked every time, also from the cache. */
export async function tarballOf(registries: Registries, release: Release): Promise<Buffer> {
  const { name, version, tarball, sha512 } = release;
  const file = cacheFile(sha512, "tgz");
  const cached = existsSync(file) ? readFileSync(file) : undefined;
  if (cached && sha512Of(cached) === sha512) return cached;

  const bytes = await registries.get(tarball);
  if (!bytes || sha512Of(bytes) !== sha512) {
    const reason = bytes ? "its tarball fails the integrity check" : "its tarball is missing";
    const remedy = `Try again later, or tell whoever runs ${tarball.origin}.`;
    throw new Problem(`${name}@${version}`, reason, remedy);
  }
  writeAtomically(file, bytes);
  return bytes;
}
