import { digestOf } from "../../base/digest.js";
import { sortedBy } from "../../base/json.js";
import { byPriority, type Resource, resourcesOf, slugOf } from "../model/index.js";
import type { CrdFacts, GroupFacts, GroupInput, PackagePlan, Slice } from "./types.js";

/** A group's version packages in priority order, then its group package. With no served version, there are none. */
export function planGroup(input: GroupInput): PackagePlan[] {
  const members = membersOf(input);
  if (members.length === 0) return [];
  const groupPlan = planPackage(input, members);
  return [...groupPlan.versions.map((version) => planPackage(input, members, version)), groupPlan];
}

/** One version package, or with no version the group package. `input` need hold only that package's CRDs. */
export function planOne(input: GroupInput, version?: string): PackagePlan {
  return planPackage(input, membersOf(input), version);
}

/** The folder of a package, which is also its name within the scope. */
export function folderOf(group: string, version?: string): string {
  return version ? `${slugOf(group)}-${version}` : slugOf(group);
}

/** The slice of a group package, or of a version package given the digests of its resources. */
export function sliceOf(
  { scope, repository, group, sources, crds }: GroupFacts,
  version?: string,
): Slice {
  return {
    format: 1,
    scope,
    repository,
    group,
    version,
    sources: sortedBy(sources, ({ name }) => name).map((source) => ({
      name: source.name,
      origin: source.origin,
      license: source.license,
      private: source.private,
      licenseFiles: Object.fromEntries(
        sortedBy(Object.entries(source.licenseFiles), ([path]) => path),
      ),
    })),
    crds: sortedBy(crds, ({ name }) => name).map(({ name, digest, source, conversion }) => ({
      name,
      digest,
      source,
      conversion,
    })),
  };
}

interface Member {
  readonly facts: CrdFacts;
  readonly resource: Resource;
}

function membersOf({ crds }: GroupInput): Member[] {
  return sortedBy(crds, ({ name }) => name).flatMap((facts) =>
    resourcesOf(facts.crd, facts.conversion).map((resource) => ({ facts, resource })),
  );
}

function planPackage(input: GroupInput, all: Member[], version?: string): PackagePlan {
  const { scope, group } = input;
  const members = version
    ? all.filter(({ resource }) => resource.descriptor.version === version)
    : all;
  const crds = version
    ? members.map(({ facts, resource }) => ({
        ...facts,
        digest: digestOf(JSON.stringify(resource)),
      }))
    : input.crds;
  const owners = new Set(crds.map(({ source }) => source));
  const sources = sortedBy(input.sources, ({ name }) => name).filter(({ name }) =>
    owners.has(name),
  );
  const folder = folderOf(group, version);
  return {
    name: `${scope}/${folder}`,
    folder,
    group,
    version,
    groupPackage: `${scope}/${folderOf(group)}`,
    versions: [...new Set(members.map(({ resource }) => resource.descriptor.version))].sort(
      byPriority,
    ),
    private: sources.some((source) => source.private),
    resources: members.map(({ resource }) => resource),
    crds: version ? [] : sortedBy(input.crds, ({ name }) => name).map(({ crd }) => crd),
    sources,
    slice: sliceOf({ ...input, sources, crds }, version),
  };
}
