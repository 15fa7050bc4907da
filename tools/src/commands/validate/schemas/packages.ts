// Where in the generated packages a kind's schema is, whether they are installed or fetched.
import type { Schema } from "@crds/core";
import { Problem } from "../../../base/problem.js";
import { folderOf } from "../../../stages/plan/index.js";
import { isBuiltIn } from "./built-in.js";
import type { KindName } from "./names.js";

/** Somewhere that packages come from: the user's project, or a registry. */
export interface PackageSource {
  /** Returns the subpaths that a package exports, or undefined if there is no such package. */
  readonly subpathsOf: (name: string) => Promise<string[] | undefined>;
  /** Returns what the module at a subpath exports as `schemas`. */
  readonly schemasAt: (name: string, subpath: string) => Promise<Schema[]>;
  /**
   * Whether a version package counts where its group package is too. A project has one because it
   * wants it, but a registry also keeps those of versions that are no longer served.
   */
  readonly trustsVersionPackages: boolean;
}

/** A package that may hold a group. It exports `<folder>/<version>/schemas` for each version. */
export interface Home {
  readonly name: string;
  readonly folder: string;
}

/** What decides the packages that a group is looked for in. */
export interface PackageChoice {
  /** The npm scopes of generated packages, in order of precedence. */
  readonly scopes: readonly string[];
  /** The channel whose packages to use in place of the default ones. */
  readonly channel?: string;
}

/** Lists the packages that may hold a group, in order of precedence. */
export function homesOf(group: string, { scopes, channel }: PackageChoice): Home[] {
  if (isBuiltIn(group)) return [];
  return scopes.map((scope) => ({ name: `${scope}/${folderOf({ group, channel })}`, folder: "." }));
}

/** What a source has of a group. */
export interface Holding {
  readonly package: string;
  /** The schemas of the version asked for and, if that lacks the kind, of the other versions. */
  readonly schemas: readonly Schema[];
}

/** Looks for a kind in one home. Returns undefined if the source has no package of that home. */
export async function searchHome(
  source: PackageSource,
  { name, folder }: Home,
  { group, version, kind }: KindName,
): Promise<Holding | undefined> {
  const subpaths = await source.subpathsOf(name);
  const versionPackage = `${name}-${version}`;
  const mayUseVersionPackage = folder === "." && (source.trustsVersionPackages || !subpaths);
  const hasVersionPackage = mayUseVersionPackage && (await source.subpathsOf(versionPackage));
  if (!subpaths && !hasVersionPackage) return undefined;

  const wanted = `${folder}/${version}/schemas`;
  const isOtherVersion = (subpath: string): boolean =>
    subpath !== wanted && /^(.*)\/[^/]+\/schemas$/.exec(subpath)?.[1] === folder;
  const modules = (subpaths ?? [])
    .filter(isOtherVersion)
    .map((subpath): [name: string, subpath: string] => [name, subpath]);
  if (hasVersionPackage) modules.unshift([versionPackage, "./schemas"]);
  else if (subpaths?.includes(wanted)) modules.unshift([name, wanted]);

  const schemas: Schema[] = [];
  for (const module of modules) {
    const loaded = await loadSchemas(source, ...module);
    schemas.push(...loaded.filter(({ descriptor }) => descriptor.group === group));
    if (schemas.some(({ descriptor }) => descriptor.kind === kind)) break;
  }
  return { package: subpaths ? name : versionPackage, schemas };
}

/** Loads a module's schemas, and refuses those of a format that this command does not know. */
export async function loadSchemas(
  source: PackageSource,
  name: string,
  subpath: string,
): Promise<Schema[]> {
  const schemas = await source.schemasAt(name, subpath);
  const newer = schemas.find(({ format }) => format !== 1);
  if (!newer) return schemas;
  const reason = `its schemas have format ${newer.format}, not 1`;
  throw new Problem(name + subpath.slice(1), reason, "Upgrade the crds command.");
}
