import type { Descriptor, Schema } from "@crds/core";
import { formatPlace, ignoreWarnings, Problem, type Warn } from "../../base/problem.js";
import { nameRules, resourcesOf, slugOf } from "../../stages/model/index.js";
import { type FoundCrd, identify, toCrd } from "../../stages/read/index.js";
import { distinctCrdsAt } from "../inputs/index.js";
import { installedKinds, installedSchemas, isInstalled, versionsInstalled } from "./installed.js";

/** Where schemas come from, in order of precedence. */
export interface SchemaSources {
  /** Files and folders of CRDs. Those among the inputs come next. */
  readonly crds: readonly string[];
  /** The npm scopes of generated packages. */
  readonly scopes: readonly string[];
  /** The folder from which packages are resolved. */
  readonly project: string;
  readonly warn: Warn;
}

/** A kind's schema, or why the server would refuse the kind, or the package that would have it. */
export type Lookup =
  | { schema: Schema }
  | { field: "apiVersion" | "kind"; refusal: string }
  | { package: string; installed: boolean };

/** Functions that each load one CRD, by `<group> <kind>`. */
export type CrdsByKind = ReadonlyMap<string, () => FoundCrd>;

/** All the schemas that a job knows. */
export interface Schemas {
  readonly lookUp: (apiVersion: string, kind: string) => Promise<Lookup>;
  /** The preferred `apiVersion` of each group that has a kind of this name. */
  readonly apiVersionsOf: (kind: string) => Promise<string[]>;
}

/** Reads the `--crds` and returns the look-ups. Each schema is loaded when it is first needed. */
export async function openSchemas(
  sources: SchemaSources,
  amongInputs: CrdsByKind,
): Promise<Schemas> {
  const given = new Map(amongInputs);
  for (const [key, found] of await readGiven(sources.crds)) given.set(key, () => found);
  const lookups = new Map<string, Promise<Lookup>>();
  const apiVersionsByKind = new Map<string, Promise<string[]>>();
  let installed: Promise<Descriptor[]> | undefined;
  return {
    lookUp: (apiVersion, kind) =>
      memoize(lookups, `${apiVersion} ${kind}`, () => lookUp(apiVersion, kind, given, sources)),
    apiVersionsOf: (kind) =>
      memoize(apiVersionsByKind, kind, async () => {
        installed ??= installedKinds(sources.project, sources.scopes, sources.warn);
        return preferredApiVersions(kind, given, await installed);
      }),
  };
}

function memoize<T>(results: Map<string, T>, key: string, compute: () => T): T {
  const result = results.get(key) ?? compute();
  results.set(key, result);
  return result;
}

function preferredApiVersions(
  kind: string,
  given: CrdsByKind,
  installed: readonly Descriptor[],
): string[] {
  const defined = [...given].flatMap(([key, load]) =>
    key.endsWith(` ${kind}`)
      ? resourcesOf(toCrd(load(), ignoreWarnings)).map(({ descriptor }) => descriptor)
      : [],
  );
  const preferred = new Map<string, string>();
  for (const { group, kind: other, servedVersions } of [...defined, ...installed]) {
    if (other === kind && !preferred.has(group)) {
      preferred.set(group, `${group}/${servedVersions[0]}`);
    }
  }
  return [...preferred.values()];
}

/** Reads the CRDs at these paths, and indexes them by `<group> <kind>`. */
async function readGiven(paths: readonly string[]): Promise<Map<string, FoundCrd>> {
  const given = new Map<string, FoundCrd>();
  for (const found of await distinctCrdsAt(paths)) {
    const { kind } = found.shipped.spec.names as { kind: string };
    const key = `${identify(found).group} ${kind}`;
    const rival = given.get(key);
    if (rival) {
      const reason = `another CRD, at ${formatPlace(rival.place)}, also has the kind ${kind}`;
      throw new Problem(found.place, reason, "Pass only one to --crds.");
    }
    given.set(key, found);
  }
  return given;
}

async function lookUp(
  apiVersion: string,
  kind: string,
  given: CrdsByKind,
  sources: SchemaSources,
): Promise<Lookup> {
  // The group and version become part of a module's name, so they are checked strictly.
  const [group = "", version = "", ...rest] = apiVersion.split("/");
  const isWellFormed = nameRules.group.pattern.test(group) && nameRules.label.pattern.test(version);
  if (!isWellFormed || rest.length > 0) {
    return { field: "apiVersion", refusal: "must be <group>/<version>, in lower case" };
  }
  if (!nameRules.kind.pattern.test(kind)) {
    return { field: "kind", refusal: `must be ${nameRules.kind.expected}` };
  }
  const notServed = (served: readonly string[]): Lookup => {
    const hint = served.length > 0 ? `; use ${served.join(" or ")}` : "";
    return { field: "apiVersion", refusal: `${kind} is not served at ${version}${hint}` };
  };

  const found = given.get(`${group} ${kind}`)?.();
  if (found) {
    const resources = resourcesOf(toCrd(found, sources.warn));
    const resource = resources.find(({ descriptor }) => descriptor.version === version);
    if (resource) {
      return {
        schema: { format: 1, descriptor: resource.descriptor, openAPIV3Schema: resource.schema },
      };
    }
    return notServed(resources.map(({ descriptor }) => descriptor.version));
  }

  const { project, scopes } = sources;
  const kinds = [...given.keys()].flatMap((key) =>
    key.startsWith(`${group} `) ? key.slice(group.length + 1) : [],
  );
  const names = scopes.map((scope) => `${scope}/${slugOf(group)}`);
  for (const name of names) {
    for (const candidate of [version, ...versionsInstalled(project, name)]) {
      const schemas = (await installedSchemas(project, name, candidate)).filter(
        ({ descriptor }) => descriptor.group === group,
      );
      const schema = schemas.find(({ descriptor }) => descriptor.kind === kind);
      if (schema) {
        return candidate === version ? { schema } : notServed(schema.descriptor.servedVersions);
      }
      kinds.push(...schemas.map(({ descriptor }) => descriptor.kind));
    }
  }
  // An unknown kind may come from a newer CRD, but one that differs only in case is a typo.
  const meant = kinds.find((other) => other.toLowerCase() === kind.toLowerCase());
  if (meant) return { field: "kind", refusal: `must be spelt ${meant}` };
  const installed = names
    .flatMap((name) => [name, `${name}-${version}`])
    .find((name) => isInstalled(project, name));
  return { package: installed ?? (names[0] as string), installed: installed !== undefined };
}
