import { ApiError, connect } from "@crds/client";
import type { Descriptor } from "@crds/core";
import { Problem } from "../../base/problem.js";
import { builtInKindsIn, crdsIn, type FoundCrd, identify } from "../../stages/read/index.js";

const customResourceDefinition = {
  group: "apiextensions.k8s.io",
  version: "v1",
  apiVersion: "apiextensions.k8s.io/v1",
  kind: "CustomResourceDefinition",
  plural: "customresourcedefinitions",
  singular: "customresourcedefinition",
  shortNames: ["crd", "crds"],
  categories: ["api-extensions"],
  listKind: "CustomResourceDefinitionList",
  scope: "Cluster",
  status: "subresource",
  storageVersion: "v1",
  servedVersions: ["v1"],
  conversion: "None",
  versionsDiffer: false,
  deprecated: false,
  printerColumns: [],
  selectableFields: [],
} as const satisfies Descriptor;

/** Pages are small, because one CRD can be over a megabyte. */
const pageSize = 20;

/** Lists the CRDs in the cluster of a kubeconfig context, by default the current one. */
export async function* listCrds(context?: string, mayBeEmpty = false): AsyncGenerator<FoundCrd> {
  let isEmpty = true;
  const crds = connect({ context }).resource(customResourceDefinition);
  for await (const page of crds.pages({ pageSize })) {
    for (const shipped of crdsIn(page)) {
      isEmpty = false;
      yield { place: { file: "the cluster" }, shipped };
    }
  }
  if (isEmpty && !mayBeEmpty) {
    throw new Problem("the cluster", "it has no CRD", "Choose another with --context.");
  }
}

/** Lists the built-in kinds in a cluster's OpenAPI document. */
export async function listBuiltInKinds(context?: string): Promise<FoundCrd[]> {
  return builtInKindsIn(await connect({ context }).openApi(), { file: "the cluster" });
}

/**
 * Returns those of these CRDs that a cluster has, as it has them. Each is asked for by name, since a
 * cluster may hold thousands of other projects' CRDs, or none.
 */
export async function getCrds(
  crds: readonly FoundCrd[],
  context: string | undefined,
): Promise<FoundCrd[]> {
  const definitions = connect({ context }).resource(customResourceDefinition);
  const copies: FoundCrd[] = [];
  for (const found of crds) {
    const copy: unknown = await definitions.get(identify(found).name).catch(ignoreNotFound);
    for (const shipped of crdsIn(copy)) copies.push({ place: { file: "the cluster" }, shipped });
  }
  return copies;
}

function ignoreNotFound(error: unknown): void {
  if (!(error instanceof ApiError && error.code === 404)) throw error;
}
