import { groupBy } from "../../base/json.js";
import {
  builtInNameOf,
  isPreferred,
  nameExports,
  type Resource,
  resourcesOf,
} from "../../stages/model/index.js";
import { type GroupFacts, usageOf } from "../../stages/plan/index.js";
import { type Catalog, type LockedCrd, lockedCrdOf } from "../catalog/index.js";
import { expectedGroups } from "./groups.js";
import type { SearchEntry } from "./search-entry.js";

const samples = "catalog/samples";

/** Builds the search index from the locks: each served kind but the samples, in order of group. */
export function searchEntriesOf(catalog: Catalog): SearchEntry[] {
  return [...expectedGroups(catalog).groups.values()]
    .flatMap((facts) => entriesOfGroup(catalog, facts))
    .filter(({ project }) => catalog.locks.get(project)?.origin !== samples);
}

function entriesOfGroup(
  { locks }: Catalog,
  { scope, channel, sources, crds }: GroupFacts,
): SearchEntry[] {
  const privateSources = new Set(
    sources.filter((source) => source.private).map(({ name }) => name),
  );
  const resources = crds.flatMap(({ name, source }) =>
    standInResources(lockedCrdOf(locks, { source, name }, channel) as LockedCrd).map(
      (resource) => ({
        ...resource,
        project: source,
      }),
    ),
  );
  const byVersion = groupBy(resources, ({ descriptor }) => descriptor.apiVersion);
  const isGroupPrivate = privateSources.size > 0;
  return [...byVersion.values()].flatMap((versionResources) => {
    const isVersionPrivate = versionResources.some(({ project }) => privateSources.has(project));
    const packaging = { scope, channel, isGroupPrivate, isVersionPrivate };
    const preferred = nameExports(versionResources).filter(isPreferred);
    return preferred.map(({ descriptor, project, names }) => {
      const {
        group,
        builtIn,
        version,
        kind,
        plural,
        shortNames,
        servedVersions: versions,
      } = descriptor;
      const usage = usageOf({ ...packaging, group, builtIn, version }, names.kind);
      return {
        kind,
        plural,
        shortNames,
        group,
        ...(builtIn && { builtIn }),
        ...(channel && { channel }),
        versions,
        project,
        usage,
      };
    });
  });
}

/** Makes stand-in resources from a lock's entry. They have just enough to name a kind's export. */
function standInResources(locked: LockedCrd): Resource[] {
  const { group, builtIn, kind, plural, shortNames, versions } = locked;
  return resourcesOf({
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: builtIn ? builtInNameOf(plural, group) : `${plural}.${group}` },
    spec: {
      group,
      names: { kind, plural, shortNames },
      scope: "Namespaced",
      versions: versions.map((name) => ({
        name,
        served: true,
        storage: false,
        schema: { openAPIV3Schema: {} },
      })),
    },
  });
}
