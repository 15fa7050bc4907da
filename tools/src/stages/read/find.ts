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
    yield* crdsInDocument(document);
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

function crdsInDocument(document: DocumentText): FoundCrd[] {
  const read = (text: string): FoundCrd[] =>
    parseDocument({ ...document, text })
      .flatMap(crdsIn)
      .map((shipped) => ({ place: placeOf(document), shipped }));
  if (!document.text.includes("{{")) return read(document.text);

  let crds: FoundCrd[];
  try {
    crds = read(document.text);
  } catch (error) {
    if (!isDueToTemplate(error, document.text)) throw error;
    if (definitionKind.test(document.text)) return read(withoutActions(document)).map(asTemplate);
    if (holdsNoCrd(document.text)) return [];
    throw error;
  }
  const shipped = crds.map((found) => found.shipped);
  if (crds.length === 0 || !isDisguisedTemplate(document, shipped)) return crds;
  // This throws at an action that could change the API. Otherwise the CRDs are kept as parsed, since
  // locks have their digests that way, unless there are escaped braces to print.
  const text = withoutActions(document);
  return (hasEscapes(document.text) ? read(text) : crds).map(asTemplate);
}

function asTemplate(found: FoundCrd): FoundCrd {
  return { ...found, isTemplate: true };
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
  if (isInChart) {
    // Helm also runs an action in a YAML comment, where an `if` can switch the lines below it off.
    const comments = text.match(/(^|[ \t])#.*/gm);
    const code = JSON.stringify([comments, crds], withoutDescriptions);
    if (hasEscapes(text) || hasHelmAction(code)) return true;
  }
  const outerComments = text.match(/^ {0,4}#.*/gm);
  const settings = crds.map(({ metadata, spec }) => [metadata, spec.conversion]);
  return hasHelmAction(JSON.stringify([outerComments, settings]));
}

function withoutDescriptions(key: string, value: unknown): unknown {
  return key === "description" && typeof value === "string" ? undefined : value;
}
