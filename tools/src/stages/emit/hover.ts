import type { Descriptor, SchemaNode } from "@crds/core";
import { inert, literal } from "./syntax.js";

/** What a type cannot say. */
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

/** Sentences that deprecate the field itself. One that calls a value or a neighbour deprecated does not count. */
const deprecations = [
  // "Deprecated: use size.", but not what describes a field that is itself called `deprecated`.
  /(^|[\n.]\s*)[[(*]*(Deprecated|DEPRECATED)\b(?! ([a-z]+ (are|is)|indicates|specifies|marks)\b)/,
  /^deprecated\b(?! (is|indicates|specifies|marks)\b)/,
  /\b[Tt]his (field|property|option|parameter|setting) (is|has been) (now )?(deprecated|DEPRECATED)/,
  /^\S+ (is |has been |\[)(deprecated|DEPRECATED)/,
];

/** The text that an editor shows for a field or a kind. `deprecated` overrides what the description suggests. */
export function hoverText(node: SchemaNode, deprecated?: string | false): string {
  const member =
    node.items ??
    (typeof node.additionalProperties === "object" ? node.additionalProperties : undefined);
  const description = (node.description ?? member?.description ?? node.title ?? "").trim();
  const tags = tagsOf(node).map((tag) => `@${tag}`);
  if (member) tags.push(...tagsOf(member).map((tag) => `@each ${tag}`));
  if (typeof deprecated === "string") tags.push(`@deprecated ${oneLine(deprecated)}`.trimEnd());
  else if (deprecated === undefined && saysDeprecated(description)) tags.push("@deprecated");
  if (tags.length === 0) return inert(description);
  return `${description && `${inert(description)}\n\n`}${tags.join("\n")}`;
}

/** What to say of a kind under `@deprecated`, or false if it is not deprecated. */
export function deprecationOf({ deprecated, deprecationWarning }: Descriptor): string | false {
  return deprecated && (deprecationWarning ?? "");
}

function saysDeprecated(description: string): boolean {
  return (
    /eprecated|EPRECATED/.test(description) &&
    deprecations.some((pattern) => pattern.test(description))
  );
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
  return inert(text.trim().replace(/\s*[\n\r\u0085\u2028\u2029]\s*/g, " "));
}
