import type { CustomResourceDefinition } from "@crds/core";
import { groupBy } from "../../base/json.js";
import {
  type ExportNames,
  isPreferred,
  type NamedResource,
  nameExports,
  type Resource,
} from "../model/index.js";
import { Constants } from "./constants.js";
import { tableByKind } from "./descriptors.js";
import { banner, block, type Files } from "./syntax.js";

/** The specifier by which a version's `index` or `schemas` is imported. */
export type ImportPath = (version: string, module: "index" | "schemas") => string;

/** A kind at its preferred version. Its names in the group may differ from those in its version. */
type PreferredKind = NamedResource & { readonly namesInVersion: ExportNames };

/** Which of a kind's exports is meant. */
type Role = keyof ExportNames;

/** What each module exports: a constant and some types for each kind, and a table of them all. */
const moduleExports = {
  index: { constant: "kind", types: ["spec", "status", "list"], table: "resources" },
  schemas: { constant: "schema", types: [], table: "schemas" },
} as const;

/** The modules `index` and `schemas` of a group, with each kind at its preferred version. */
export function groupModules(resources: readonly Resource[], importPath: ImportPath): Files {
  const versions = [...groupBy(resources, ({ descriptor }) => descriptor.version).values()];
  const named = versions
    .flatMap(nameExports)
    .map((resource) => ({ ...resource, namesInVersion: resource.names }));
  const kinds = nameExports(named.filter(isPreferred));
  return new Map([
    ...reexportingModule("index", kinds, importPath),
    ...reexportingModule("schemas", kinds, importPath),
  ]);
}

function reexportingModule(
  module: "index" | "schemas",
  kinds: PreferredKind[],
  importPath: ImportPath,
): Files {
  const { constant, types, table } = moduleExports[module];
  const versions = [...groupBy(kinds, ({ descriptor }) => descriptor.version)];
  const reexport = (roles: Role[]): string => {
    const imports = versions.map(([version, served]) => {
      const specifiers = namePairs(served, roles).map(({ role, from, to }) => {
        const specifier = from === to ? to : `${from} as ${to}`;
        return role === constant ? `${specifier},` : `type ${specifier},`;
      });
      return `import ${block(specifiers)} from "${importPath(version, module)}";\n`;
    });
    const exported = namePairs(kinds, roles).map(({ to }) => `${to},`);
    return `${banner}${imports.join("")}\nexport ${block(exported)};\n`;
  };
  const { js, dts } = tableByKind(table, kinds);
  return new Map([
    [`${module}.js`, `${reexport([constant])}\n${js}`],
    [`${module}.d.ts`, `${reexport([constant, ...types])}\n${dts}`],
  ]);
}

/** Each export's name in its version and in the group. One that lacks either is left out. */
function namePairs(
  kinds: PreferredKind[],
  roles: Role[],
): { role: Role; from: string; to: string }[] {
  return kinds.flatMap(({ names, namesInVersion }) =>
    roles.flatMap((role) => {
      const from = namesInVersion[role];
      const to = names[role];
      return from && to ? [{ role, from, to }] : [];
    }),
  );
}

/** The module `crds`, with a group's manifests. */
export function manifestsModule(crds: readonly CustomResourceDefinition[], core: string): Files {
  const constants = new Constants();
  const list = constants.value(crds);
  const js = `\
// The round trip undoes the sharing, so that a change to one part changes no other.
export const crds = /* @__PURE__ */ JSON.parse(/* @__PURE__ */ JSON.stringify(${list}));
`;
  const dts = `${banner}import type * as core from "${core}";

/** The group's CRD manifests, as \`apiextensions.k8s.io/v1\`. */
export declare const crds: core.CustomResourceDefinition[];
`;
  return new Map([
    ["crds.js", [banner, constants.declarations, js].join("\n")],
    ["crds.d.ts", dts],
  ]);
}
