// Finds the generated packages in the user's project, as Node would resolve them from there.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Descriptor, Schema } from "@crds/core";
import { Problem, type Warn } from "../../../base/problem.js";
import { slugOf } from "../../../stages/model/index.js";
import { memoize } from "../memoize.js";
import { loadSchemas, type PackageSource } from "./packages.js";

/**
 * Returns the project's own `require`. Unlike `import.meta.resolve`, its `resolve` can start from
 * any folder, and it finds ESM through the `default` condition.
 */
function requireIn(project: string): NodeJS.Require {
  return createRequire(join(project, "package.json"));
}

/** What is needed of a package's `package.json`. */
interface PackageJson {
  readonly type?: string;
  readonly exports?: object;
}

/** Reads a package's `package.json`, or returns undefined if it is not installed. */
function readPackageJson(load: NodeJS.Require, name: string): PackageJson | undefined {
  try {
    const path = load.resolve(`${name}/package.json`);
    const { type, exports } = JSON.parse(readFileSync(path, "utf8"));
    return { type, exports };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "MODULE_NOT_FOUND") return undefined;
    throw unusable(name, error);
  }
}

/** The packages that are installed for a project. */
export function installedPackages(project: string): PackageSource {
  const load = requireIn(project);
  const packageJsons = new Map<string, PackageJson | undefined>();
  const packageJsonOf = (name: string): PackageJson | undefined =>
    memoize(packageJsons, name, () => readPackageJson(load, name));
  const modules = new Map<string, Promise<Schema[]>>();
  return {
    async subpathsOf(name: string): Promise<string[] | undefined> {
      const packageJson = packageJsonOf(name);
      return packageJson && Object.keys(packageJson.exports ?? {});
    },
    schemasAt: (name, subpath) =>
      memoize(modules, `${name} ${subpath}`, async () =>
        importSchemas(load, name + subpath.slice(1), packageJsonOf(name)?.type),
      ),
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
  const packages = scopes.flatMap((scope) => generatedIn(project, scope));
  for (const name of new Set(packages.map((pkg) => pkg.name))) {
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

/** Returns the keywords of the installed packages of one group, or of all. */
export function installedKeywords(
  project: string,
  scopes: readonly string[],
  group?: string,
): string[] {
  return scopes
    .flatMap((scope) => generatedIn(project, scope, group && slugOf(group)))
    .flatMap(({ keywords }) => (group === undefined || keywords.includes(group) ? keywords : []));
}

/** An installed package that was generated. */
interface Generated {
  readonly name: string;
  readonly keywords: string[];
}

/** Lists a scope's generated packages in the `node_modules` of a folder and of its parents. */
function generatedIn(folder: string, scope: string, prefix = ""): Generated[] {
  const path = join(folder, "node_modules", scope);
  const entries = existsSync(path)
    ? readdirSync(path).filter((entry) => entry.startsWith(prefix))
    : [];
  const here = entries.sort().flatMap((entry) => {
    const keywords = keywordsIfGenerated(join(path, entry));
    return keywords ? [{ name: `${scope}/${entry}`, keywords }] : [];
  });
  return dirname(folder) === folder
    ? here
    : [...here, ...generatedIn(dirname(folder), scope, prefix)];
}

/** Recognises a generated package by its manifest, since other packages' code must not be run. */
function keywordsIfGenerated(folder: string): string[] | undefined {
  try {
    const { keywords, exports } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    return keywords.includes("crd") && "./schemas" in exports ? keywords : undefined;
  } catch {
    return undefined;
  }
}

async function importSchemas(
  load: NodeJS.Require,
  specifier: string,
  type: PackageJson["type"],
): Promise<Schema[]> {
  try {
    // `import` would take CommonJS too, but it first scans the whole text for the exports' names.
    const module =
      type === "commonjs"
        ? load(specifier)
        : await import(pathToFileURL(load.resolve(specifier)).href);
    return Object.values(module.schemas);
  } catch (error) {
    throw unusable(specifier, error);
  }
}

function unusable(name: string, error: unknown): Problem {
  const [cause] = String((error as Error).message).split("\n");
  return new Problem(name, `the package cannot be loaded: ${cause}`, "Install it again.");
}
