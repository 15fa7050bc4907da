// Finds the built-in kinds in Kubernetes' OpenAPI 2 document. Its paths say which kinds are served,
// and under what plural, scope and subresources.
import { groupBy, isObject, type JsonObject, sortedBy } from "../../base/json.js";
import { type Place, Problem } from "../../base/problem.js";
import { builtInNameOf, byPriority } from "../model/index.js";
import { type Bytes, parseDocument, splitDocuments } from "../yaml/index.js";
import type { FoundCrd, ShippedCrd } from "./shipped.js";
import { asObject } from "./version.js";

/** The `apiVersion` of a {@link ShippedCrd} that was cut out of an OpenAPI document. */
export const openApiVersion = "openapi/v2";

/** One kind at one version. */
interface Served {
  readonly group: string;
  readonly version: string;
  readonly kind: string;
  readonly plural: string;
  readonly definition: string;
  readonly isNamespaced: boolean;
  readonly subresources: readonly string[];
}

const typeKey = "x-kubernetes-group-version-kind";
/** A cluster's document also has its CRDs, whose definitions are named after their groups. */
const builtInDefinition = /^io\.k8s\.(api|apiextensions-apiserver|kube-aggregator)\./;
const collectionPath =
  /^\/(?:api|apis\/([^/]+))\/([^/]+)\/(namespaces\/\{namespace\}\/)?([^/{}]+)$/;

/** Yields the built-in kinds of a file that holds an OpenAPI document. */
export function* findBuiltInKinds(bytes: Bytes, file: string): Generator<FoundCrd> {
  for (const document of splitDocuments(bytes, file)) {
    for (const value of parseDocument(document)) yield* builtInKindsIn(value, { file });
  }
}

/** Cuts a parsed document into kinds, each with the definitions that it needs. */
export function builtInKindsIn(document: unknown, place: Place): FoundCrd[] {
  const { swagger, paths, definitions } = asObject(document);
  if (swagger !== "2.0" || !isObject(paths) || !isObject(definitions)) {
    const remedy = "Use Kubernetes' swagger.json, which a cluster serves at /openapi/v2.";
    throw new Problem(place, "this is no OpenAPI 2 document with paths and definitions", remedy);
  }
  const kinds = groupBy(listServed(paths, definitions), ({ plural, group }) =>
    builtInNameOf(plural, group),
  );
  return sortedBy(kinds, ([name]) => name).map(([name, versions]) => ({
    place,
    shipped: toShipped(name, versions, definitions),
  }));
}

/** Returns the name of the definition that a `$ref` points at. */
export function referredName(reference: string): string {
  return reference.replace("#/definitions/", "");
}

function listServed(paths: JsonObject, definitions: JsonObject): Served[] {
  const definitionsByType = new Map<string, string>();
  for (const [name, definition] of Object.entries(definitions)) {
    const types = builtInDefinition.test(name) && asObject(definition)[typeKey];
    for (const type of Array.isArray(types) ? types : []) definitionsByType.set(keyOf(type), name);
  }

  return Object.entries(paths).flatMap(([path, operations]): Served[] => {
    const [, group = "", version, inNamespace, plural] = collectionPath.exec(path) ?? [];
    if (!version || !plural) return [];
    // A namespaced kind has a second collection, of all namespaces.
    const namespacedPath = path.replace(/[^/]+$/, `namespaces/{namespace}/${plural}`);
    if (!inNamespace && Object.hasOwn(paths, namespacedPath)) return [];
    const { post, get } = asObject(operations);
    const type = asObject(asObject(post ?? get)[typeKey]);
    const definition = definitionsByType.get(keyOf(type));
    if (!definition) return [];
    const subresources = ["scale", "status"].filter((name) =>
      Object.hasOwn(paths, `${path}/{name}/${name}`),
    );
    const [kind, isNamespaced] = [String(type.kind), inNamespace !== undefined];
    return [{ group, version, kind, plural, definition, isNamespaced, subresources }];
  });
}

function keyOf(type: unknown): string {
  const { group, version, kind } = asObject(type);
  return `${group}/${version} ${kind}`;
}

function toShipped(name: string, served: readonly Served[], all: JsonObject): ShippedCrd {
  const versions = served.toSorted((a, b) => byPriority(a.version, b.version));
  const { group, kind, plural, isNamespaced } = versions[0] as Served;
  const definitions = new Map<string, unknown>();
  const collect = (value: unknown): void => {
    if (!isObject(value)) return;
    if (typeof value.$ref === "string") add(referredName(value.$ref));
    else Object.values(value).forEach(collect);
  };
  const add = (definition: string): void => {
    if (definitions.has(definition) || !Object.hasOwn(all, definition)) return;
    definitions.set(definition, all[definition]);
    collect(all[definition]);
  };
  for (const { definition } of versions) add(definition);
  return {
    apiVersion: openApiVersion,
    metadata: { name },
    spec: {
      group,
      names: { kind, plural },
      scope: isNamespaced ? "Namespaced" : "Cluster",
      versions: versions.map(({ version, definition, subresources }) => ({
        name: version,
        definition,
        subresources,
      })),
      definitions: Object.fromEntries(definitions),
    },
  };
}
