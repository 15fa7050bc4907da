import type { Descriptor } from "@crds/core";
import { sortedBy } from "../../base/json.js";
import { keepsUnknownFields } from "./containers.js";
import type { Resource } from "./resource.js";
import { fieldOf } from "./schema.js";

/** The names under which a module exports one kind. A name that another took first is left out. */
export interface ExportNames {
  readonly kind: string;
  readonly list?: string;
  readonly spec?: string;
  readonly status?: string;
  /** Exported from `schemas`, where it meets no other name. */
  readonly schema: string;
}

/** A resource, with its names in one module. */
export type NamedResource = Resource & { readonly names: ExportNames };

/** The group with dashes for dots: its package's name, and its folder's. */
export function slugOf(group: string): string {
  return group.replaceAll(".", "-");
}

/** A kind as an identifier: the first letter raised, and dashes dropped. */
export function identifierOf(kind: string): string {
  return kind.charAt(0).toUpperCase() + kind.slice(1).replaceAll("-", "");
}

/**
 * Names the kinds of one module, and returns them in order of kind. Kinds choose first, then list kinds, then
 * specs and statuses. Of two kinds with one name, one that is spelt that way keeps it, else the first in code-unit
 * order; the other adds `_` and its plural, which no kind can take.
 */
export function nameExports<R extends Resource>(resources: readonly R[]): (R & NamedResource)[] {
  const taken = new Set<string>();
  const claim = (name: string): string | undefined => {
    if (taken.has(name)) return undefined;
    taken.add(name);
    return name;
  };
  const rank = ({ kind, plural }: Descriptor): string =>
    `${identifierOf(kind) === kind ? 0 : 1} ${kind} ${plural}`;

  const named = sortedBy(resources, ({ descriptor }) => rank(descriptor))
    .map((resource) => {
      const { kind, plural } = resource.descriptor;
      return {
        resource,
        kind: claim(identifierOf(kind)) ?? `${identifierOf(kind)}_${plural.replaceAll("-", "_")}`,
      };
    })
    .map((entry) => ({ ...entry, list: claim(identifierOf(entry.resource.descriptor.listKind)) }))
    .map(({ resource, kind, list }) => ({
      ...resource,
      names: {
        kind,
        list,
        spec: fieldOf(resource.schema, "spec") && claim(`${kind}Spec`),
        status: statusSchemaOf(resource) && claim(`${kind}Status`),
        schema: `${kind}Schema`,
      },
    }));
  return sortedBy(named, ({ names }) => names.kind);
}

/** The schema of a kind's status. With a subresource and no declared status, only an open root can hold one. */
export function statusSchemaOf({ descriptor, schema }: Resource): Resource["schema"] | undefined {
  const isOpen = descriptor.status === "subresource" && keepsUnknownFields(schema);
  const open = { type: "object", "x-kubernetes-preserve-unknown-fields": true } as const;
  return fieldOf(schema, "status") ?? (isOpen ? open : undefined);
}
