/** A v1 CRD for the kind Widget, unless `spec` says otherwise, with one version whose spec has this schema. */
export function widgetCrd(
  specSchema: unknown = { type: "object" },
  spec: Record<string, unknown> = {},
) {
  const full = {
    group: "example.com",
    names: { kind: "Widget", plural: "widgets" },
    scope: "Namespaced",
    versions: [crdVersion("v1", specSchema, { storage: true })],
    ...spec,
  };
  const metadata = { name: `${full.names?.plural}.${full.group}` };
  return {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata,
    spec: full,
  };
}

export function crdVersion(name: string, specSchema: unknown, rest: Record<string, unknown> = {}) {
  const openAPIV3Schema = { type: "object", properties: { spec: specSchema } };
  return { name, served: true, storage: false, schema: { openAPIV3Schema }, ...rest };
}
