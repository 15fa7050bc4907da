// Finds the generated packages in the user's project, as Node would resolve them from there.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Descriptor, Schema } from "@crds/core";
import { Problem, type Warn } from "../../../base/problem.js";
import { memoize } from "../memoize.js";
import { loadSchemas, type PackageSource } from "./packages.js";

/**
 * Resolves a module from the project. Unlike `import.meta.resolve`, `require.resolve` can start
 * from any folder, and it finds ESM through the `default` condition.
 */
function resolve(project: string, specifier: string): string {
  return createRequire(join(project, "package.json")).resolve(specifier);
}

/** Returns the subpaths that a package exports, or undefined if it is not installed. */
function exportsOf(project: string, name: string): string[] | undefined {
  try {
    const manifest = JSON.parse(readFileSync(resolve(project, `${name}/package.json`), "utf8"));
    return Object.keys(manifest.exports ?? {});
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "MODULE_NOT_FOUND") return undefined;
    throw unusable(name, error);
  }
}

/** The packages that are installed for a project. */
export function installedPackages(project: string): PackageSource {
  const subpaths = new Map<string, string[] | undefined>();
  return {
    subpathsOf: async (name) => memoize(subpaths, name, () => exportsOf(project, name)),
    schemasAt: (name, subpath) => schemasAt(project, name + subpath.slice(1)),
    trustsVersionPackages: true,
  };
}

/** Returns the kinds of all installed packages. It loads every one, so use it only for hints. */
export async function installedKinds(
  project: string,
  scopes: readonly string[],
  warn: Warn,
): Promise<Descriptor[]> {
  const kinds: Descriptor[] = [];
  for (const name of new Set(scopes.flatMap((scope) => generatedIn(project, scope)))) {
    try {
      for (const { descriptor } of await loadSchemas(
        installedPackages(project),
        name,
        "./schemas",
      )) {
        kinds.push(descriptor);
      }
    } catch (error) {
      // No object needs this package, so failing to load it is only a warning.
      warn(error as Problem);
    }
  }
  return kinds;
}

/** Lists a scope's generated packages in the `node_modules` of a folder and of its parents. */
function generatedIn(folder: string, scope: string): string[] {
  const path = join(folder, "node_modules", scope);
  const entries = existsSync(path)
    ? readdirSync(path).filter((entry) => isGenerated(join(path, entry)))
    : [];
  const above = dirname(folder) === folder ? [] : generatedIn(dirname(folder), scope);
  return [...entries.sort().map((entry) => `${scope}/${entry}`), ...above];
}

/** Recognises a generated package by its manifest, since other packages' code must not be run. */
function isGenerated(folder: string): boolean {
  try {
    const { keywords, exports } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    return keywords.includes("crd") && "./schemas" in exports;
  } catch {
    return false;
  }
}

async function schemasAt(project: string, specifier: string): Promise<Schema[]> {
  try {
    const module = await import(pathToFileURL(resolve(project, specifier)).href);
    return Object.values(module.schemas);
  } catch (error) {
    throw unusable(specifier, error);
  }
}

function unusable(name: string, error: unknown): Problem {
  const [cause] = String((error as Error).message).split("\n");
  return new Problem(name, `the package cannot be loaded: ${cause}`, "Install it again.");
}
