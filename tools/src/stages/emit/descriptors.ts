import type { NamedResource } from "../model/index.js";
import { deprecationOf, hoverText } from "./hover.js";
import { block, comment, key, literal } from "./syntax.js";

/**
 * These keep the wide types of `Descriptor`. A cluster fills in `conversion` where a file says nothing, and the
 * two must give the same types; columns are prose.
 */
const wide = new Set(["conversion", "printerColumns"]);

/** A kind's descriptor, for `index.js`. */
export function descriptorValue({ descriptor, names }: NamedResource): string {
  const lines = Object.entries(descriptor).map(([name, value]) => `${name}: ${literal(value)},`);
  return `export const ${names.kind} = ${block(lines)};\n`;
}

/** A kind's descriptor, for `index.d.ts`. */
export function descriptorType(resource: NamedResource): string {
  const { descriptor, names } = resource;
  const lines = Object.entries(descriptor)
    .filter(([name]) => !wide.has(name))
    .map(
      ([name, value]) =>
        `readonly ${name}: ${Array.isArray(value) ? "readonly " : ""}${literal(value)};`,
    );
  const description = `Describes the kind ${descriptor.kind} at ${descriptor.apiVersion}.`;
  const hover = comment(hoverText({ description }, deprecationOf(descriptor)));
  return `${hover}export declare const ${names.kind}: core.Descriptor<${names.kind}> & ${block(lines)};\n`;
}

/** The export `resources` or `schemas`: a table by exact kind, of what `member` names for each. */
export function tableByKind<R extends NamedResource>(
  name: "resources" | "schemas",
  resources: readonly R[],
  member: (resource: R) => string,
): { js: string; dts: string } {
  // Two CRDs may claim one kind, though a server would serve only one.
  const rows = new Map<string, string>();
  for (const resource of resources) {
    const kind = key(resource.descriptor.kind);
    if (!rows.has(kind)) rows.set(kind, member(resource));
  }
  const hover = comment(`The ${name === "resources" ? "descriptors" : name}, by exact kind.`);
  const values = [...rows].map(([kind, value]) =>
    kind === value ? `${kind},` : `${kind}: ${value},`,
  );
  const types = [...rows].map(([kind, value]) => `readonly ${kind}: typeof ${value};`);
  return {
    js: `export const ${name} = ${block(values)};\n`,
    dts: `${hover}export declare const ${name}: ${block(types)};\n`,
  };
}
