// Finds the schema of a kind, by asking each source of schemas in turn.

import type { Descriptor, Schema } from "@crds/core";
import { ignoreWarnings, Problem, type Warn } from "../../../base/problem.js";
import { nameRules, resourcesOf } from "../../../stages/model/index.js";
import { type FoundCrd, toCrd } from "../../../stages/read/index.js";
import { loadEntries } from "../../search/index.js";
import { memoize } from "../memoize.js";
import { type Advice, advise, type NotServed } from "./advice.js";
import { builtInKinds, builtInMinorOf, isBuiltIn } from "./built-in.js";
import { findBuiltInSchema, packageFor } from "./built-in-schemas.js";
import { channelChooser, checkChannel } from "./channels.js";
import { type CrdsByKind, readBuiltInKinds, readCluster, readGiven } from "./given.js";
import { installedKinds, installedPackages } from "./installed.js";
import { apiVersionOf, isSameKind, type KindName, kindNameOf } from "./names.js";
import { type Holding, homesOf, type PackageChoice, searchHome } from "./packages.js";

/** Where schemas come from, in order of precedence. */
export interface SchemaSources extends PackageChoice {
  /** Files and folders of CRDs. Those among the inputs come next. */
  readonly crds: readonly string[];
  /** The cluster whose CRDs to use. */
  readonly cluster?: { readonly context?: string };
  /** The folder from which packages are resolved. */
  readonly project: string;
  /** Asks a registry for packages: this one, or else the one that npm has for each scope. */
  readonly fetch?: { readonly registry?: string };
  /** The minor of Kubernetes to answer for, such as 1.35. */
  readonly kubernetes?: string;
  readonly warn: Warn;
}

/** A kind that has no schema, with the package that would have it. */
export interface Missing extends Advice {
  readonly package: string;
  readonly installed: boolean;
}

/** A built-in kind whose schema nobody asked for, with the package that has it, if one does. */
export interface Unasked {
  readonly builtInPackage: string | undefined;
}

/** A kind's schema, or why there is none. */
export type Lookup = { schema: Schema } | NotServed | Missing | Unasked;

/** Looks a kind up. Each schema is loaded when it is first needed. */
export type LookUp = (apiVersion: string, kind: string) => Promise<Lookup>;

/** Reads the `--crds` and the cluster's CRDs, and returns the look-up. */
export async function openSchemas(
  sources: SchemaSources,
  amongInputs: CrdsByKind,
): Promise<LookUp> {
  const { project, scopes, cluster, fetch, warn } = sources;
  const kubernetes = builtInMinorOf(sources.kubernetes);
  const given = await readGiven(sources.crds, sources.kubernetes);
  const inCluster = cluster ? await readCluster(cluster.context) : [];
  const crds = new Map([...inCluster, ...amongInputs, ...given]);
  const installed = installedPackages(project);
  const fetched =
    fetch && (await import("../fetch/packages.js")).fetchedPackages(fetch.registry, warn);
  const builtIn = builtInKinds(kubernetes);
  const loadCatalog = once(async () => (await loadEntries(warn)).filter((entry) => !entry.builtIn));
  const channelsFor = channelChooser(sources, loadCatalog);
  const loadClusterKinds = cluster && once(() => readBuiltInKinds(cluster.context));
  const loadInstalled = once(() => installedKinds(project, scopes, warn));
  const warnOfOlderMinor = once(async () => {
    const reason = `built-in kinds are checked as for ${kubernetes}, so a newer kind or field is an error`;
    const remedy = "Pass --cluster to use your server's own schemas.";
    warn(new Problem(`--kubernetes ${sources.kubernetes}`, reason, remedy));
  });

  if (sources.channel !== undefined) checkChannel(sources, await loadCatalog());

  const lookUpBuiltIn = async (name: KindName, isServed: boolean): Promise<Lookup | undefined> => {
    if (loadClusterKinds) {
      const found = (await loadClusterKinds()).get(`${name.group} ${name.kind}`);
      if (found) return selectVersion(schemasOf(found(), warn), name);
      const refusal = `the cluster does not serve ${apiVersionOf(name)} ${name.kind}`;
      return isServed ? { field: "apiVersion", refusal } : undefined;
    }
    if (kubernetes !== sources.kubernetes) await warnOfOlderMinor();
    if (kubernetes && !isServed) return undefined;
    // An installed package may be newer than this command, and so have kinds that it does not know.
    const places = { installed, fetched: isServed ? fetched : undefined, scopes, kubernetes };
    const schema = await findBuiltInSchema(name, places);
    if (schema) return { schema };
    if (!isServed) return undefined;
    const home = packageFor(name, kubernetes);
    if (!home || !(fetch || kubernetes)) return { builtInPackage: home };
    const advice = fetch
      ? { advice: `The registry has no ${home}.` }
      : { advice: `It is in ${home}.`, install: home };
    return { package: home, installed: false, ...advice };
  };

  const lookUp = async (name: KindName): Promise<Lookup> => {
    const { group, kind } = name;
    const isServedBuiltIn = builtIn.some((other) => isSameKind(other, name));
    const crd = isServedBuiltIn ? undefined : crds.get(`${group} ${kind}`);
    if (crd) return selectVersion(schemasOf(crd(), warn), name);

    const asBuiltIn = isBuiltIn(group) && (await lookUpBuiltIn(name, isServedBuiltIn));
    if (asBuiltIn) return asBuiltIn;

    const channels = await channelsFor(name);
    const places = channels.flatMap((channel) =>
      (fetched ? [installed, fetched] : [installed]).flatMap((source) =>
        homesOf(group, { ...sources, channel }).map((home) => ({ source, home })),
      ),
    );
    const holdings: (Holding & { installed: boolean })[] = [];
    for (const { source, home } of places) {
      const holding = await searchHome(source, home, name);
      const schemas = holding?.schemas.filter(({ descriptor }) => descriptor.kind === kind);
      if (schemas?.length) return selectVersion(schemas, name);
      if (holding) holdings.push({ ...holding, installed: source === installed });
    }

    // Only a kind under a group that cannot have it is worth loading every package for.
    const isMisplaced = isBuiltIn(group) || !group.includes(".");
    const descriptors = [
      ...holdings.flatMap(({ schemas }) => schemas.map(({ descriptor }) => descriptor)),
      ...(isMisplaced ? await loadInstalled() : []),
    ];
    const [holding] = holdings;
    const answer = advise(name, {
      atHand: [...kindsOf(crds, kind), ...descriptors.map(preferredOf)],
      builtIn,
      catalog: await loadCatalog(),
      channel: channels[0],
      searched: holding?.package,
      isFetching: fetch !== undefined,
      kubernetes,
    });
    if ("refusal" in answer) return answer;
    const home = holding?.package ?? places[0]?.home.name ?? "";
    return { package: home, installed: holding?.installed ?? false, ...answer };
  };

  const lookups = new Map<string, Promise<Lookup>>();
  return (apiVersion, kind) =>
    memoize(lookups, `${apiVersion} ${kind}`, async () => {
      const name = kindNameOf(apiVersion, kind);
      return checkNames(name) ?? lookUp(name);
    });
}

function once<T>(load: () => Promise<T>): () => Promise<T> {
  let result: Promise<T> | undefined;
  return () => (result ??= load());
}

/** The group and version become part of a package's name, so they are checked strictly. */
function checkNames({ group, version, kind }: KindName): NotServed | undefined {
  const isWellFormed = nameRules.group.pattern.test(group) && nameRules.label.pattern.test(version);
  if (group.includes(".") && !isWellFormed) {
    return { field: "apiVersion", refusal: "must be <group>/<version>, in lower case" };
  }
  if (nameRules.kind.pattern.test(kind)) return undefined;
  return { field: "kind", refusal: `must be ${nameRules.kind.expected}` };
}

function schemasOf(found: FoundCrd, warn: Warn): Schema[] {
  return resourcesOf(toCrd(found, warn)).map(({ descriptor, schema }) => ({
    format: 1,
    descriptor,
    openAPIV3Schema: schema,
  }));
}

/** Picks the version that was asked for from the schemas of one kind. */
function selectVersion(schemas: readonly Schema[], { version, kind }: KindName): Lookup {
  const schema = schemas.find(({ descriptor }) => descriptor.version === version);
  if (schema) return { schema };
  const served = schemas[0]?.descriptor.servedVersions.join(" or ");
  const hint = served ? `; use ${served}` : "";
  return { field: "apiVersion", refusal: `${kind} is not served at ${version}${hint}` };
}

function preferredOf({ group, kind, servedVersions: [version = ""] }: Descriptor): KindName {
  return { group, version, kind };
}

/** Names the kinds of some CRDs. Only those of the `wanted` kind are loaded for their version. */
function kindsOf(crds: CrdsByKind, wanted: string): KindName[] {
  return [...crds].flatMap(([key, load]) => {
    const [group = "", kind = ""] = key.split(" ");
    if (kind !== wanted) return { group, version: "", kind };
    return schemasOf(load(), ignoreWarnings).map(({ descriptor }) => preferredOf(descriptor));
  });
}
