// Finds the CRDs in a file, and tells plain documents from Helm templates.

import { attempt, Problem } from "../../base/problem.js";
import {
  type Bytes,
  type DocumentText,
  notUtf8,
  parseDocument,
  placeOf,
  splitDocuments,
  TemplateProblem,
} from "../yaml/index.js";
import { hasEscapes, hasHelmAction, printsNothing } from "./actions.js";
import { findBuiltInKinds } from "./openapi.js";
import { crdsIn, type FoundCrd, type ShippedCrd } from "./shipped.js";
import { withoutActions } from "./template.js";

/** Yields the CRDs in a file. Other objects and kustomize patches are skipped. */
export function* findCrds(bytes: Bytes, file: string): Generator<FoundCrd> {
  for (const document of splitDocuments(bytes, file)) {
    // In a manifest a stray byte is only a warning, but a CRD's text ends up in published code.
    if (document.strayByte) throw notUtf8(file, document.strayByte);
    for (const shipped of crdsInDocument(document)) yield { place: placeOf(document), shipped };
  }
}

/** Returns what finds the kinds in a source's files, which hold CRDs unless it says otherwise. */
export function readerOf({ openapi }: { readonly openapi?: boolean }): typeof findCrds {
  return openapi ? findBuiltInKinds : findCrds;
}

/**
 * Makes YAML of a CRD that only its Helm actions keep from being YAML, and returns any other
 * document as it is. Throws at an action that could change the API.
 */
export function untemplated(document: DocumentText): DocumentText {
  const { text } = document;
  if (!text.includes("{{") || !definitionKind.test(text)) return document;
  let isTemplate = false;
  attempt(
    () => parseDocument(document),
    (problem) => (isTemplate = isDueToTemplate(problem, text)),
  );
  return isTemplate ? { ...document, text: withoutActions(document) } : document;
}

function crdsInDocument(document: DocumentText): ShippedCrd[] {
  const read = (text: string): ShippedCrd[] => parseDocument({ ...document, text }).flatMap(crdsIn);
  if (!document.text.includes("{{")) return read(document.text);

  let crds: ShippedCrd[];
  try {
    crds = read(document.text);
  } catch (error) {
    if (!isDueToTemplate(error, document.text)) throw error;
    if (definitionKind.test(document.text)) return read(withoutActions(document));
    if (holdsNoCrd(document.text)) return [];
    throw error;
  }
  if (crds.length === 0 || !isDisguisedTemplate(document, crds)) return crds;
  // Locks have the digests of such CRDs as they stand, so only escapes are a reason to differ.
  const text = withoutActions(document);
  return hasEscapes(document.text) ? read(text) : crds;
}

const definitionKind = /^kind: *["']?(Custom|Composite)ResourceDefinition\b/m;

function isDueToTemplate(error: unknown, text: string): boolean {
  return error instanceof TemplateProblem || (error instanceof Problem && hasHelmAction(text));
}

/** Whether a template is plainly of another kind, or only opens and closes blocks. */
function holdsNoCrd(text: string): boolean {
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
