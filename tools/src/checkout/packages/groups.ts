import type { Problem } from "../../base/problem.js";
import { byPriority } from "../../stages/model/index.js";
import { findNamingProblems, type GroupFacts, type GroupInput } from "../../stages/plan/index.js";
import { type Catalog, groupsOf, isPrivate, type Lock, type OwnedCrd } from "../catalog/index.js";
import type { Store } from "../store/index.js";
import { loadContent } from "./input.js";

/** The groups that a catalog's locks call for. */
export interface Expected {
  /** The groups that get packages, each with its served versions in priority order. */
  readonly groups: ReadonlyMap<string, GroupFacts & { readonly versions: readonly string[] }>;
  /** The groups whose packages stay as they are until a problem is mended. */
  readonly blocked: ReadonlySet<string>;
  /** Why each is blocked: a CRD has two owners, or a package cannot be named. */
  readonly problems: readonly Problem[];
}

const cache = new WeakMap<Catalog, Expected>();

/** Works out the groups of a catalog from its locks alone. */
export function expectedGroups(catalog: Catalog): Expected {
  const expected = cache.get(catalog) ?? findExpected(catalog);
  cache.set(catalog, expected);
  return expected;
}

/** Lists what keeps a source or a group out of a catalog: unreadable files and blocked groups. */
export function catalogProblems(catalog: Catalog): Problem[] {
  return [...catalog.problems, ...expectedGroups(catalog).problems];
}

/** Loads all that goes into a group's packages. A group that the catalog lacks has no CRDs. */
export function loadGroup(catalog: Catalog, store: Store, group: string): GroupInput {
  return loadContent(
    expectedGroups(catalog).groups.get(group) ?? factsOf(catalog, group, []),
    store,
  );
}

function findExpected(catalog: Catalog): Expected {
  const { groups: owned, problems: contested } = groupsOf(catalog);
  const served = [...owned].flatMap(([group, crds]) => {
    const versions = crds.flatMap(
      ({ source, name }) => catalog.locks.get(source)?.crds[name]?.versions ?? [],
    );
    if (versions.length === 0) return [];
    return [
      { ...factsOf(catalog, group, crds), versions: [...new Set(versions)].sort(byPriority) },
    ];
  });
  const unnamed = findNamingProblems(catalog.settings.scope, served);
  const locked = [...catalog.locks.values()].flatMap(({ crds }) =>
    Object.values(crds).map(({ group }) => group),
  );
  const blocked = new Set(locked.filter((group) => !owned.has(group) || unnamed.has(group)));
  const groups = new Map(
    served.filter(({ group }) => !blocked.has(group)).map((facts) => [facts.group, facts]),
  );
  return { groups, blocked, problems: [...contested, ...unnamed.values()] };
}

function factsOf({ settings, locks }: Catalog, group: string, crds: OwnedCrd[]): GroupFacts {
  const sources = [...new Set(crds.map(({ source }) => source))].map((name) => {
    const { origin, license, licenseFiles, stated } = locks.get(name) as Lock;
    // A url source's origin names its release, and a new release alone must not change a package.
    return {
      name,
      origin: stated.url ?? origin,
      license,
      licenseFiles,
      private: isPrivate(stated, settings),
    };
  });
  return { scope: settings.scope, repository: settings.repository, group, sources, crds };
}
