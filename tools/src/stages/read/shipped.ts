import { isObject, type JsonObject } from "../../base/json.js";
import { type Place, Problem } from "../../base/problem.js";
import {
  type Bytes,
  type DocumentText,
  notUtf8,
  parseDocument,
  placeOf,
  splitDocuments,
} from "../yaml/index.js";
import { hasEscapes, hasHelmAction, printsNothing } from "./actions.js";
import { isComposite } from "./composite.js";
import { withoutActions } from "./template.js";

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
  /** Set on the second CRD of a CompositeResourceDefinition, whose `names` are the claim's. */
  readonly isClaim?: true;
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
    for (const shipped of crdsInDocument(document)) yield { place: placeOf(document), shipped };
  }
}

/** Returns the CRDs in one document, which may be a Helm template. */
export function crdsInDocument(document: DocumentText): ShippedCrd[] {
  const read = (text: string): ShippedCrd[] => parseDocument({ ...document, text }).flatMap(crdsIn);
  if (!document.text.includes("{{")) return read(document.text);

  let crds: ShippedCrd[];
  try {
    crds = read(document.text);
  } catch (error) {
    const isTemplate =
      error instanceof Problem && (/template/.test(error.reason) || hasHelmAction(document.text));
    if (isTemplate && holdsNoCrd(document.text)) return [];
    if (isTemplate && definitionKind.test(document.text)) return read(withoutActions(document));
    throw error;
  }
  if (crds.length === 0 || !isDisguisedTemplate(document, crds)) return crds;
  // Locks have the digests of such CRDs as they stand, so only escapes are a reason to differ.
  const text = withoutActions(document);
  return hasEscapes(document.text) ? read(text) : crds;
}

const definitionKind = /^kind: *["']?(Custom|Composite)ResourceDefinition\b/m;

/** Whether a template is plainly of another kind, or only opens and closes blocks. */
function holdsNoCrd(text: string): boolean {
  if (definitionKind.test(text)) return false;
  return /^kind: *["']?(?!\w*List\b)\w+["']?\s*$/m.test(text) || printsNothing(text);
}

/**
 * Whether a document that is valid YAML is a template all the same. Many plain CRDs describe
 * templates, so braces in a schema count only in a chart's `templates` folder, and those in a
 * description only if they are escaped.
 */
function isDisguisedTemplate({ file, text }: DocumentText, crds: ShippedCrd[]): boolean {
  const isInChart = /(^|[/\\])templates[/\\]/.test(file);
  if (isInChart && (hasEscapes(text) || hasHelmAction(JSON.stringify(crds, withoutProse)))) {
    return true;
  }
  const outerComments = text.match(/^ {0,4}#.*/gm);
  const settings = crds.map(({ metadata, spec }) => [metadata, spec.conversion]);
  return hasHelmAction(JSON.stringify([outerComments, settings]));
}

function withoutProse(key: string, value: unknown): unknown {
  return key === "description" && typeof value === "string" ? undefined : value;
}

/**
 * Returns the CRDs in a parsed value, which may be a list of them. A CompositeResourceDefinition
 * gives one for its composite resource, and one for its claim if it has one.
 */
export function crdsIn(value: unknown): ShippedCrd[] {
  if (Array.isArray(value)) return value.flatMap(crdsIn);
  if (!isObject(value)) return [];
  // A CRD with no apiVersion is kept here, so that it is refused later instead of silently lost.
  const { apiVersion = "", kind, metadata, spec, items } = value;
  if (kind === "List" && Array.isArray(items)) return crdsIn(items);
  if (typeof apiVersion !== "string" || !/^(apiextensions\b|$)/.test(apiVersion)) return [];
  const definition = `${isComposite(apiVersion) ? "Composite" : "Custom"}ResourceDefinition`;
  if (kind === `${definition}List` && Array.isArray(items)) {
    // The API server leaves `apiVersion` and `kind` off a list's items.
    return crdsIn(
      items.filter(isObject).map((item) => ({ apiVersion, kind: definition, ...item })),
    );
  }
  if (kind !== definition || !isObject(spec) || isPatch(spec)) return [];
  const { name, labels, annotations } = isObject(metadata) ? metadata : ({} as JsonObject);
  const shipped = {
    apiVersion,
    metadata: {
      name,
      labels: withoutVersionStamps(labels),
      annotations: withoutVersionStamps(annotations),
    },
    spec,
  };
  const { claimNames: names, group } = spec;
  if (!isComposite(apiVersion) || !isObject(names)) return [shipped];
  const claimMetadata = { ...shipped.metadata, name: `${names.plural}.${group}` };
  return [
    shipped,
    { apiVersion, metadata: claimMetadata, spec: { ...spec, names }, isClaim: true },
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
