// Flux's variables, which it fills in after `kustomize build`.
// https://fluxcd.io/flux/components/kustomize/kustomizations/#post-build-variable-substitution
import type { SchemaNode } from "@crds/core";
import { isObject, type JsonObject } from "../../../base/json.js";
import { attempt, ignoreWarnings } from "../../../base/problem.js";
import { parseDocument } from "../../../stages/yaml/index.js";

const withDefault = /\$\{\w+:?[=-]([^{}]*)\}/g;
const variable = /\$\{#?[A-Za-z_]/;
const optOut = "kustomize.toolkit.fluxcd.io/substitute";
/** A default may be another variable with a default, down to this depth. */
const maxNesting = 4;

/** Tells whether an object tells Flux to leave its text alone. */
export function optsOutOfVariables({ metadata }: JsonObject): boolean {
  const maps = isObject(metadata) ? [metadata.labels, metadata.annotations] : [];
  return maps.some((map) => isObject(map) && map[optOut] === "disabled");
}

/** Fills in each default. Returns undefined if a variable is left. `$$` stands for `$`. */
export function fillDefaults(text: string): string | undefined {
  if (!text.includes("${")) return text;
  const parts = text.split("$$").map((part) => {
    let filled = part;
    for (let depth = 0; depth < maxNesting; depth++) filled = filled.replace(withDefault, "$1");
    return filled;
  });
  return parts.some((part) => variable.test(part)) ? undefined : parts.join("$");
}

/**
 * Reads a text whose defaults are filled in. Flux fills them into YAML, so `${N:=2}` is a number.
 * Where the schema takes a string, it stays one.
 */
export function readFilled(text: string, node: SchemaNode | undefined): unknown {
  if (text.includes("\n")) return text;
  const parse = (): unknown[] => parseDocument({ file: "", line: 1, text });
  const [value = null] = attempt(parse, ignoreWarnings) ?? [text];
  const takesOnlyText = !node || node.type === "string";
  if (!takesOnlyText) return value;
  return typeof value === "string" && /^["']/.test(text) ? value : text;
}
