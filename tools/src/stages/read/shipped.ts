import { isObject, type JsonObject } from "../../base/json.js";
import type { Place } from "../../base/problem.js";
import { type Bytes, notUtf8, parseDocument, placeOf, splitDocuments } from "../yaml/index.js";

/**
 * A CRD as upstream ships it, cut down to what its digest covers. It is neither converted nor
 * corrected, so that improving the conversion leaves every lock valid.
 */
export interface ShippedCrd {
  readonly apiVersion: string;
  readonly metadata: {
    readonly name?: unknown;
    readonly labels?: JsonObject;
    readonly annotations?: JsonObject;
  };
  readonly spec: JsonObject;
}

/** A CRD, and where it was found. */
export interface FoundCrd {
  readonly place: Place;
  readonly shipped: ShippedCrd;
}

/** Yields the CRDs in a file. Other objects and kustomize patches are skipped. */
export function* findCrds(bytes: Bytes, file: string): Generator<FoundCrd> {
  for (const document of splitDocuments(bytes, file)) {
    // In a manifest a stray byte is only a warning, but a CRD's text ends up in published code.
    if (document.strayByte) throw notUtf8(file, document.strayByte);
    for (const shipped of parseDocument(document).flatMap(crdsIn)) {
      yield { place: placeOf(document), shipped };
    }
  }
}

/** Returns the CRDs in a parsed value, which may be a list of them. */
export function crdsIn(value: unknown): ShippedCrd[] {
  if (Array.isArray(value)) return value.flatMap(crdsIn);
  if (!isObject(value)) return [];
  // A CRD with no apiVersion is kept here, so that it is refused later instead of silently lost.
  const { apiVersion = "", kind, metadata, spec, items } = value;
  if (kind === "List" && Array.isArray(items)) return crdsIn(items);
  if (typeof apiVersion !== "string" || !/^(apiextensions\b|$)/.test(apiVersion)) return [];
  if (kind === "CustomResourceDefinitionList" && Array.isArray(items)) {
    // The API server leaves `apiVersion` and `kind` off a list's items.
    return crdsIn(
      items
        .filter(isObject)
        .map((item) => ({ apiVersion, kind: "CustomResourceDefinition", ...item })),
    );
  }
  if (kind !== "CustomResourceDefinition" || !isObject(spec) || isPatch(spec)) return [];
  const { name, labels, annotations } = isObject(metadata) ? metadata : ({} as JsonObject);
  return [
    {
      apiVersion,
      metadata: {
        name,
        labels: withoutVersionStamps(labels),
        annotations: withoutVersionStamps(annotations),
      },
      spec,
    },
  ];
}

/**
 * Whether a spec is a kustomize patch. A CRD needs a group, a kind and versions: a spec that lacks
 * just one of them is a broken CRD, and one that lacks more is a patch.
 */
function isPatch(spec: JsonObject): boolean {
  const parts = [
    spec.group,
    isObject(spec.names) && spec.names.kind,
    spec.versions ?? spec.version,
  ];
  return parts.filter(Boolean).length < 2;
}

/** Drops the keys that change with every release though the CRD does not. */
function withoutVersionStamps(map: unknown): JsonObject | undefined {
  const isStamp = /(version|release|chart|\/last-applied-configuration)$/i;
  const entries = Object.entries(isObject(map) ? map : {}).filter(([key]) => !isStamp.test(key));
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
