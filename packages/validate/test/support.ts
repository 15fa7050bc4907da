import { readCrdFile } from "../../../test/support/cases.js";
import { resourcesOf } from "../../../tools/src/model/index.js";

/** The schemas of a CRD's served versions. */
export function schemasOf(crd) {
  return resourcesOf(crd).map(({ descriptor, schema }) => ({
    format: 1 as const,
    descriptor,
    openAPIV3Schema: schema,
  }));
}

/** A case's recorded objects, each with its schema. Those of a kind that is not served have none, and are left out. */
export function recordsOf({ file, objects }) {
  const schemas = objects.length > 0 ? readCrdFile(file).flatMap(schemasOf) : [];
  return objects
    .filter(({ causes }) => !causes?.some(({ reason }) => reason === "HTTP404"))
    .map((record) => {
      const { apiVersion, kind } = record.object;
      const schema = schemas.find(({ descriptor }) => descriptor.apiVersion === apiVersion && descriptor.kind === kind);
      return { ...record, schema: schema ?? schemas[0] };
    });
}

/** The CRD of a Widget with this root schema. */
export function widgetCrd(root, { group = "example.com", subresources = undefined, scope = "Namespaced" } = {}) {
  const schema = { openAPIV3Schema: { type: "object", ...root } };
  return {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: `widgets.${group}` },
    spec: {
      group,
      scope,
      names: { kind: "Widget", plural: "widgets" },
      versions: [{ name: "v1", served: true, storage: true, schema, subresources }],
    },
  };
}

/** The schema of a Widget whose spec has this schema. */
export const widgetSchema = (spec) => schemasOf(widgetCrd({ properties: { spec } }))[0];

/** A Widget with this spec. */
export const widget = (spec) => ({ apiVersion: "example.com/v1", kind: "Widget", metadata: { name: "sample" }, spec });
