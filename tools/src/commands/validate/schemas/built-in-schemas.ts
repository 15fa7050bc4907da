// Finds the schema of a built-in kind in the package of some Kubernetes minor.
import type { Schema } from "@crds/core";
import { builtInFamily } from "../../../base/group-id.js";
import { builtInFolderOf } from "../../../stages/model/index.js";
import { folderOf } from "../../../stages/plan/index.js";
import { builtInKinds } from "./built-in.js";
import { kubernetesMinors, onlySubresources } from "./built-in-kinds.js";
import { isSameKind, type KindName } from "./names.js";
import { loadSchemas, type PackageSource } from "./packages.js";

/** Where the packages of built-in kinds may be, and which minor is wanted. */
export interface BuiltInSources {
  readonly installed: PackageSource;
  readonly fetched: PackageSource | undefined;
  readonly scopes: readonly string[];
  readonly kubernetes: string | undefined;
}

/** A minor that is a channel, or undefined for the newest. */
type Channel = string | undefined;

const newestFirst = kubernetesMinors.toReversed();

function packageOf(scope: string, channel: Channel): string {
  return `${scope}/${folderOf({ group: builtInFamily, channel })}`;
}

/** Names the catalog's package that has a kind, unless the kind is only a subresource. */
export function packageFor(name: KindName, kubernetes: string | undefined): string | undefined {
  if (onlySubresources.has(name.kind)) return undefined;
  const minor = kubernetes ?? newestServing(name);
  return packageOf("@crds", minor === newestFirst[0] ? undefined : minor);
}

function newestServing(name: KindName): string | undefined {
  return newestFirst.find((minor) => builtInKinds(minor).some((other) => isSameKind(other, name)));
}

/** Looks for a kind's schema in the installed packages, and then in the registry's. */
export async function findBuiltInSchema(
  name: KindName,
  sources: BuiltInSources,
): Promise<Schema | undefined> {
  const subpath = `./${builtInFolderOf(name.group)}/${name.version}/schemas`;
  for (const [source, channel] of placesOf(name, sources)) {
    for (const home of sources.scopes.map((scope) => packageOf(scope, channel))) {
      if (!(await source.subpathsOf(home))?.includes(subpath)) continue;
      const schemas = await loadSchemas(source, home, subpath);
      const schema = schemas.find(({ descriptor }) => isSameKind(descriptor, name));
      if (schema) return schema;
    }
  }
  return undefined;
}

function placesOf(
  name: KindName,
  { installed, fetched, kubernetes }: BuiltInSources,
): [PackageSource, Channel][] {
  // The newest minor that this command knows may have become a channel since.
  const asked = kubernetes === newestFirst[0] ? [kubernetes, undefined] : [kubernetes];
  // Whoever installs a channel runs it, even if a dependency also brought in the default package.
  const ofProject = kubernetes ? asked : [...newestFirst, undefined];
  const older = newestServing(name);
  const ofRegistry = kubernetes ? asked : [undefined, ...(older === newestFirst[0] ? [] : [older])];
  const at = (source: PackageSource, channels: Channel[]): [PackageSource, Channel][] =>
    channels.map((channel) => [source, channel]);
  return [...at(installed, ofProject), ...(fetched ? at(fetched, ofRegistry) : [])];
}
