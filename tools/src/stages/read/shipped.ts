import { isObject, type JsonObject } from "../../base/json.js";
import type { Place } from "../../base/problem.js";
import { type Bytes, notUtf8, parseDocument, placeOf, splitDocuments } from "../yaml/index.js";

/**
 * A CRD as upstream ships it, cut down to what its digest covers. It is neither converted nor corrected, so that
 * a better conversion leaves every lock valid.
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

/** A CRD, and where it stands. */
export interface FoundCrd {
  readonly place: Place;
  readonly shipped: ShippedCrd;
}

/** The CRDs in a file. Other objects and kustomize patches are passed over. */
export function* findCrds(bytes: Bytes, file: string): Generator<FoundCrd> {
  for (const document of splitDocuments(bytes, file)) {
    // A manifest gets only a warning for this, but a CRD's text ends up in published code.
    if (document.strayByte) throw notUtf8(file, document.strayByte);
    for (const shipped of parseDocument(document).flatMap(crdsIn))
      yield { place: placeOf(document), shipped };
  }
}

/** The CRDs in a parsed value, which may be a list of them. */
export function crdsIn(value: unknown): ShippedCrd[] {
  if (Array.isArray(value)) return value.flatMap(crdsIn);
  if (!isObject(value)) return [];
  // A CRD that lacks its apiVersion is kept, to be refused later, and not lost in silence.
  const { apiVersion = "", kind, metadata, spec, items } = value;
  if (kind === "List" && Array.isArray(items)) return crdsIn(items);
  if (typeof apiVersion !== "string" || !/^(apiextensions\b|$)/.test(apiVersion)) return [];
  if (kind === "CustomResourceDefinitionList" && Array.isArray(items)) {
    // The API server leaves the type off a list's items.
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
      metadata: { name, labels: unstamped(labels), annotations: unstamped(annotations) },
      spec,
    },
  ];
}

/** A CRD needs a group, a kind and versions. One that lacks just one is broken; one that lacks more is a patch. */
function isPatch(spec: JsonObject): boolean {
  const parts = [
    spec.group,
    isObject(spec.names) && spec.names.kind,
    spec.versions ?? spec.version,
  ];
  return parts.filter(Boolean).length < 2;
}

/** Drops the keys that change with every release though the CRD does not. */
function unstamped(map: unknown): JsonObject | undefined {
  const isStamp = /(version|release|chart|\/last-applied-configuration)$/i;
  const entries = Object.entries(isObject(map) ? map : {}).filter(([key]) => !isStamp.test(key));
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
