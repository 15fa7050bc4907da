// Reads a cluster's copies of some CRDs. Each is asked for by name, since a cluster may hold
// thousands of other projects' CRDs, or none.
import { ApiError, connect } from "@crds/client";
import type { Descriptor } from "@crds/core";
import { crdsIn, type FoundCrd, identify } from "../../stages/read/index.js";
import type { ComparedCrd } from "./sides.js";

const definition = {
  group: "apiextensions.k8s.io",
  version: "v1",
  apiVersion: "apiextensions.k8s.io/v1",
  kind: "CustomResourceDefinition",
  plural: "customresourcedefinitions",
  singular: "customresourcedefinition",
  shortNames: [],
  categories: [],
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

/** Returns those of these CRDs that a cluster has, as it has them. */
export async function installedCopiesOf(
  crds: readonly FoundCrd[],
  context: string | undefined,
): Promise<ComparedCrd[]> {
  const definitions = connect({ context }).resource(definition);
  const copies: ComparedCrd[] = [];
  for (const found of crds) {
    const copy: unknown = await definitions.get(identify(found).name).catch(ignoreNotFound);
    const [shipped] = crdsIn(copy);
    if (!shipped) continue;
    const { status } = copy as { status?: { storedVersions?: string[] } };
    const storedVersions = status?.storedVersions ?? [];
    copies.push({ place: { file: "the cluster" }, shipped, storedVersions });
  }
  return copies;
}

function ignoreNotFound(error: unknown): void {
  if (!(error instanceof ApiError && error.code === 404)) throw error;
}
