import type { Descriptor, ObjectMeta } from "@crds/core";

/** The fields of a ConfigMap that the examples use. */
export type ConfigMap = {
  apiVersion: "v1";
  kind: "ConfigMap";
  metadata: ObjectMeta;
  data?: { [key: string]: string };
};

/** A descriptor is plain data, so one can be written for any kind that a cluster serves. */
export const ConfigMap: Descriptor<ConfigMap> & { scope: "Namespaced"; status: "none" } = {
  group: "",
  version: "v1",
  apiVersion: "v1",
  kind: "ConfigMap",
  plural: "configmaps",
  singular: "configmap",
  shortNames: ["cm"],
  categories: [],
  listKind: "ConfigMapList",
  scope: "Namespaced",
  status: "none",
  storageVersion: "v1",
  servedVersions: ["v1"],
  conversion: "None",
  versionsDiffer: false,
  deprecated: false,
  printerColumns: [],
  selectableFields: [],
};
