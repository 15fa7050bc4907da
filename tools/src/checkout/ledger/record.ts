// Works out a group's ledger after a release.

import validRange from "semver/ranges/valid.js";
import type { Digest } from "../../base/digest.js";
import { parseGroupId } from "../../base/group-id.js";
import { canonical, mapValues } from "../../base/json.js";
import type { Catalog, Lock } from "../catalog/index.js";
import { versionOf } from "../fetch/index.js";
import { type Package, sourcesOf } from "../packages/index.js";
import { releaseNameOf } from "./changelog.js";
import { inputsDigest, type Ledger, locksFor, locksOf, type Released } from "./ledger.js";

type Locks = ReadonlyMap<string, Lock>;

/**
 * Returns a group's ledger after these packages are released. If nothing in it changes, that is the
 * same object, so an upstream patch that changes no CRD does not rewrite the file.
 */
export function nextLedger(
  catalog: Catalog,
  group: string,
  ledger: Ledger | undefined,
  released: readonly Package[],
  digests: ReadonlyMap<string, Digest>,
): Ledger {
  const packages = mapValues(
    ledger?.packages ?? {},
    (last): Released => ({ ...last, dropped: true }),
  );
  for (const pkg of released) {
    const { name, manifest } = pkg;
    const last = ledger?.packages[name];
    // A ledger may be from before versions had their upstream releases and tags recorded.
    const known = ledger && last && (last.upstream ? last : entryOf(pkg, last, locksOf(ledger)));
    const now = entryOf(
      pkg,
      { version: manifest.version, digest: digests.get(name) as Digest },
      catalog.locks,
    );
    packages[name] = {
      ...now,
      upstream: known?.version === now.version ? known.upstream : now.upstream,
      tags: { ...known?.tags, ...now.tags },
    };
  }

  const inputs = inputsDigest(released);
  const textOf = (value: unknown): string => JSON.stringify(canonical(value));
  if (ledger?.inputs === inputs && textOf(ledger.packages) === textOf(packages)) return ledger;
  const locks = Object.fromEntries(released.length > 0 ? locksFor(catalog, group) : []);
  return {
    format: 1,
    scope: catalog.settings.scope,
    ...parseGroupId(group),
    inputs,
    packages,
    locks,
  };
}

/** Makes the entry of a version that was made from these locks. */
function entryOf(pkg: Package, { version, digest }: Released, locks: Locks): Released {
  const sources = sourcesOf([pkg]);
  const upstream: Record<string, string> = {};
  const tags: Record<string, string> = {};
  for (const source of sources) {
    const lock = locks.get(source);
    const release = releaseNameOf(lock);
    const tag = lock && distTagOf(source, lock, sources);
    if (release) upstream[source] = release;
    if (tag) tags[tag] = version;
  }
  return { version, digest, upstream, tags };
}

/**
 * Returns the dist-tag of a lock's upstream minor, if it is at a stable release. The tag has the
 * owner's name too if two of a package's sources have one repository name.
 */
export function distTagOf(
  source: string,
  { ref, stated }: Pick<Lock, "ref"> & { stated: Pick<Lock["stated"], "tags"> },
  packageSources: readonly string[],
): string | undefined {
  const version = ref ? versionOf(ref, stated.tags) : undefined;
  if (!version?.stable || version.numbers.length < 2) return undefined;
  const repositoryOf = (name: string): string => name.slice(name.indexOf("/") + 1);
  const namesakes = packageSources.filter((name) => repositoryOf(name) === repositoryOf(source));
  const project = namesakes.length > 1 ? source.replace("/", "-") : repositoryOf(source);
  const tag = `${project}-${version.numbers.slice(0, 2).join(".")}`;
  // npm takes a tag that reads as a range for that range.
  return validRange(tag, { loose: true }) ? undefined : tag;
}
