import type { Descriptor, SchemaNode } from "@crds/core";
import { valuesOf } from "../model/index.js";
import { inert, literal } from "./syntax.js";

/** The keywords that a type cannot express, which become tags. */
const constraints = new Set<string>([
  "default",
  "format",
  "minimum",
  "maximum",
  "multipleOf",
  "minLength",
  "maxLength",
  "pattern",
  "minItems",
  "maxItems",
  "minProperties",
  "maxProperties",
] satisfies (keyof SchemaNode)[]);

/** Sentences that deprecate the field itself, and not one of its values or another field. */
const deprecations = [
  // "Deprecated: use size.", but not what describes a field that is itself called `deprecated`.
  /(^|[\n.][^\S\n]*)[[(*]*(Deprecated|DEPRECATED)\b(?! ([a-z]+ (are|is)|indicates|specifies|marks)\b)/,
  /^deprecated\b(?! (is|indicates|specifies|marks)\b)/,
  new RegExp(
    "\\b[Tt]his (field|property|option|parameter|setting) " +
      "(is|has been) (now )?(deprecated|DEPRECATED)",
  ),
  /^\S+ (is |has been |\[)(deprecated|DEPRECATED)/,
];

/**
 * The text that an editor shows for a field or a kind.
 * @param deprecated What to say under `@deprecated`, or false. By default the description decides.
 */
export function hoverText(node: SchemaNode, deprecated?: string | false): string {
  // A list's items and a map's values have nowhere else to show their text.
  const contents = node.items ?? valuesOf(node);
  const description = (node.description ?? contents?.description ?? node.title ?? "").trim();
  const tags = tagsOf(node).map((tag) => `@${tag}`);
  if (contents) tags.push(...tagsOf(contents).map((tag) => `@each ${tag}`));
  if (typeof deprecated === "string") tags.push(`@deprecated ${oneLine(deprecated)}`.trimEnd());
  else if (deprecated === undefined && saysDeprecated(description)) tags.push("@deprecated");
  const paragraphs = [inert(description), tags.join("\n")];
  return paragraphs.filter((paragraph) => paragraph !== "").join("\n\n");
}

/** What to say of a kind under `@deprecated`, or false if it is not deprecated. */
export function deprecationOf({ deprecated, deprecationWarning }: Descriptor): string | false {
  return deprecated && (deprecationWarning ?? "");
}

function saysDeprecated(description: string): boolean {
  // Few descriptions have the word at all, and this test is much faster than the patterns.
  if (!/eprecated|EPRECATED/.test(description)) return false;
  return deprecations.some((pattern) => pattern.test(description));
}

function tagsOf(node: SchemaNode): string[] {
  const tags: string[] = [];
  for (const name in node) {
    if (!constraints.has(name)) continue;
    const value = node[name as keyof SchemaNode];
    if (name === "minimum" && node.exclusiveMinimum) tags.push(`exclusiveMinimum ${value}`);
    else if (name === "maximum" && node.exclusiveMaximum) tags.push(`exclusiveMaximum ${value}`);
    else if (name === "pattern") tags.push(`pattern \`${oneLine(String(value))}\``);
    else tags.push(`${name} ${oneLine(name === "default" ? literal(value) : String(value))}`);
  }
  for (const { message, rule } of node["x-kubernetes-validations"] ?? []) {
    tags.push(`rule ${oneLine(message ?? `\`${rule}\``)}`);
  }
  return node.allOf ? [...tags, ...node.allOf.flatMap(tagsOf)] : tags;
}

function oneLine(text: string): string {
  return inert(text.trim().replace(/(?<!\s)\s*[\n\r\u0085\u2028\u2029]\s*/g, " "));
}
