import type {
  CustomResourceDefinition,
  CustomResourceDefinitionVersion,
  Descriptor,
  SchemaNode,
} from "@crds/core";
import { byPriority } from "./priority.js";
import { fieldOf, withoutProse } from "./schema.js";

/** One kind at one served version: all that the later stages know of it. */
export interface Resource {
  readonly descriptor: Descriptor;
  /** Structural, with its descriptions. */
  readonly schema: SchemaNode;
}

/** What a source may state about a CRD's conversion, over what its file says. */
export type Conversion = "None" | "Webhook";

/** A CRD's served versions, in priority order. */
export function resourcesOf(
  { spec }: CustomResourceDefinition,
  conversion?: Conversion,
): Resource[] {
  const { group, names, scope, versions } = spec;
  const served = versions
    .filter((version) => version.served)
    .sort((a, b) => byPriority(a.name, b.name));
  const versionsDiffer = differ(versions.filter((version) => version.served || version.storage));
  return served.map((version) => ({
    schema: version.schema.openAPIV3Schema,
    descriptor: {
      group,
      version: version.name,
      apiVersion: `${group}/${version.name}`,
      kind: names.kind,
      plural: names.plural,
      singular: names.singular ?? names.kind.toLowerCase(),
      shortNames: names.shortNames ?? [],
      categories: names.categories ?? [],
      listKind: names.listKind ?? `${names.kind}List`,
      scope,
      status: statusOf(version),
      storageVersion: (versions.find(({ storage }) => storage) ?? version).name,
      servedVersions: served.map(({ name }) => name),
      conversion: conversion ?? spec.conversion?.strategy ?? "Undeclared",
      versionsDiffer,
      deprecated: version.deprecated ?? false,
      ...(version.deprecationWarning !== undefined && {
        deprecationWarning: version.deprecationWarning,
      }),
      ...(version.subresources?.scale && { scale: version.subresources.scale }),
      printerColumns: version.additionalPrinterColumns ?? [],
      selectableFields: version.selectableFields ?? [],
    },
  }));
}

/** Whether this is the version of its kind that the group package exports. */
export function isPreferred({ descriptor }: Resource): boolean {
  return descriptor.servedVersions[0] === descriptor.version;
}

function statusOf({ subresources, schema }: CustomResourceDefinitionVersion): Descriptor["status"] {
  if (subresources?.status) return "subresource";
  return fieldOf(schema.openAPIV3Schema, "status") ? "inline" : "none";
}

function differ(versions: CustomResourceDefinitionVersion[]): boolean {
  if (versions.length < 2) return false;
  return (
    new Set(versions.map(({ schema }) => JSON.stringify(withoutProse(schema.openAPIV3Schema))))
      .size > 1
  );
}
