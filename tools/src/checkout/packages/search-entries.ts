import { groupBy } from "../../base/json.js";
import { isPreferred, nameExports, type Resource, resourcesOf } from "../../stages/model/index.js";
import type { GroupFacts } from "../../stages/plan/index.js";
import { usageOf } from "../../stages/plan/index.js";
import type { Catalog, LockedCrd } from "../catalog/index.js";
import { expectedGroups } from "./groups.js";
import type { SearchEntry } from "./search-entry.js";

const samples = "catalog/samples";

/** The search index of a catalog: each served kind but the samples, in order of group. It needs only the locks. */
export function searchEntriesOf(catalog: Catalog): SearchEntry[] {
  return [...expectedGroups(catalog).groups.values()]
    .flatMap((facts) => entriesOfGroup(catalog, facts))
    .filter(({ project }) => catalog.locks.get(project)?.origin !== samples);
}

function entriesOfGroup(
  { locks }: Catalog,
  { scope, group, sources, crds }: GroupFacts,
): SearchEntry[] {
  const privateSources = new Set(
    sources.filter((source) => source.private).map(({ name }) => name),
  );
  const resources = crds.flatMap(({ name, source }) =>
    outline(locks.get(source)?.crds[name] as LockedCrd).map((resource) => ({
      ...resource,
      project: source,
    })),
  );
  return [...groupBy(resources, ({ descriptor }) => descriptor.version)].flatMap(
    ([version, members]) => {
      const isVersionPrivate = members.some(({ project }) => privateSources.has(project));
      const packaging = {
        scope,
        group,
        version,
        isGroupPrivate: privateSources.size > 0,
        isVersionPrivate,
      };
      return nameExports(members)
        .filter(isPreferred)
        .map(
          ({
            descriptor: { kind, plural, shortNames, servedVersions: versions },
            project,
            names,
          }) => {
            return {
              kind,
              plural,
              shortNames,
              group,
              versions,
              project,
              usage: usageOf(packaging, names.kind),
            };
          },
        );
    },
  );
}

/** A kind's resources as far as its lock tells, which is far enough to name its export. */
function outline({ group, kind, plural, shortNames, versions }: LockedCrd): Resource[] {
  return resourcesOf({
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: `${plural}.${group}` },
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
