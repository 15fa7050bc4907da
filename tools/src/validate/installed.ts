// The generated packages in the user's project, found as Node would find them from there.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Schema } from "@crds/core";
import { Problem } from "../problem.js";

/** `require.resolve` finds ESM too, through the `default` condition. Unlike `import.meta.resolve`, it starts anywhere. */
function resolve(project: string, specifier: string): string {
  return createRequire(join(project, "package.json")).resolve(specifier);
}

/** The subpaths that a package exports, or nothing if it is not installed. */
function exportsOf(project: string, name: string): string[] | undefined {
  try {
    return Object.keys(JSON.parse(readFileSync(resolve(project, `${name}/package.json`), "utf8")).exports ?? {});
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "MODULE_NOT_FOUND") return undefined;
    throw unusable(name, error);
  }
}

/** Whether a package is installed. */
export function isInstalled(project: string, name: string): boolean {
  return exportsOf(project, name) !== undefined;
}

/** The versions that an installed group package has schemas for. */
export function versionsInstalled(project: string, name: string): string[] {
  return (exportsOf(project, name) ?? []).flatMap((subpath) => /^\.\/([^/]+)\/schemas$/.exec(subpath)?.[1] ?? []);
}

/** The schemas of one version of a group, from its version package or else from the group's. */
export async function installedSchemas(project: string, name: string, version: string): Promise<Schema[]> {
  const isAlone = isInstalled(project, `${name}-${version}`);
  if (!isAlone && !versionsInstalled(project, name).includes(version)) return [];
  const specifier = isAlone ? `${name}-${version}/schemas` : `${name}/${version}/schemas`;
  let schemas: Schema[];
  try {
    schemas = Object.values((await import(pathToFileURL(resolve(project, specifier)).href)).schemas);
  } catch (error) {
    throw unusable(specifier, error);
  }
  const newer = schemas.find(({ format }) => format !== 1);
  if (newer)
    throw new Problem(specifier, `its schemas have format ${newer.format}, not 1`, "Upgrade the crds command.");
  return schemas;
}

function unusable(name: string, error: unknown): Problem {
  const [cause] = String((error as Error).message).split("\n");
  return new Problem(name, `the package cannot be loaded: ${cause}`, "Install it again.");
}
