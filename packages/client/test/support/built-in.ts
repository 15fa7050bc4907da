// Descriptors of a few built-in kinds, with as much of their types as the tests use.
import type { CustomResource, Descriptor } from "@crds/core";

function builtIn<Fields, Scope extends Descriptor["scope"]>(
  apiVersion: string,
  kind: string,
  scope: Scope,
  status: Descriptor["status"],
): Descriptor<CustomResource & Fields> & { scope: Scope } {
  const [version = "", group = ""] = apiVersion.split("/").reverse();
  const singular = kind.toLowerCase();
  return {
    ...{ group, version, apiVersion, kind, singular, scope, status },
    plural: `${singular}s`,
    listKind: `${kind}List`,
    shortNames: [],
    categories: [],
    storageVersion: version,
    servedVersions: [version],
    conversion: "None",
    versionsDiffer: false,
    deprecated: false,
    printerColumns: [],
    selectableFields: [],
  };
}

type Data = { data?: Record<string, string> };
type Status = { status?: { conditions?: { type: string; status: string }[] } };

export const ConfigMap = builtIn<Data, "Namespaced">("v1", "ConfigMap", "Namespaced", "none");
export const Namespace = builtIn<Status, "Cluster">("v1", "Namespace", "Cluster", "subresource");
export const SelfSubjectReview = builtIn<object, "Cluster">(
  "authentication.k8s.io/v1",
  "SelfSubjectReview",
  "Cluster",
  "none",
);
