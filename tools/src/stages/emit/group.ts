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

/** Where a version's `index` or `schemas` is imported from. */
export type Locate = (version: string, module: "index" | "schemas") => string;

/** A kind at its preferred version. `names` are the group's for it, and `inVersion` those of its version. */
type Preferred = NamedResource & { readonly inVersion: ExportNames };

/** The modules `index` and `schemas` of a group, which export each kind at its preferred version. */
export function groupModules(resources: readonly Resource[], locate: Locate): Files {
  const versions = [...groupBy(resources, ({ descriptor }) => descriptor.version).values()];
  const named = versions
    .flatMap(nameExports)
    .map((resource) => ({ ...resource, inVersion: resource.names }));
  const kinds = nameExports(named.filter(isPreferred));
  return new Map([
    ...reexports("index", kinds, locate, "kind", ["spec", "status", "list"]),
    ...reexports("schemas", kinds, locate, "schema", []),
  ]);
}

function reexports(
  module: "index" | "schemas",
  kinds: Preferred[],
  locate: Locate,
  value: "kind" | "schema",
  types: (keyof ExportNames)[],
): Files {
  const statements = (roles: (keyof ExportNames)[]): string[] =>
    [...groupBy(kinds, ({ descriptor }) => descriptor.version)].map(([version, members]) => {
      const names = members.flatMap((kind) =>
        roles.flatMap((role) => specifier(kind, role, role !== value)),
      );
      return `import ${block(names.map((name) => `${name},`))} from "${locate(version, module)}";\n`;
    });
  const exported = (roles: (keyof ExportNames)[]): string => {
    const names = kinds.flatMap(({ names, inVersion }) =>
      roles.map((role) => inVersion[role] && names[role]),
    );
    return `export ${block(names.filter(Boolean).map((name) => `${name},`))};\n`;
  };
  const table = tableByKind(
    module === "index" ? "resources" : "schemas",
    kinds,
    ({ names }) => names[value],
  );
  const all = [value, ...types];
  return new Map([
    [
      `${module}.js`,
      [banner + statements([value]).join(""), exported([value]), table.js].join("\n"),
    ],
    [`${module}.d.ts`, [banner + statements(all).join(""), exported(all), table.dts].join("\n")],
  ]);
}

function specifier(
  { names, inVersion }: Preferred,
  role: keyof ExportNames,
  typeOnly: boolean,
): string[] {
  const [from, to] = [inVersion[role], names[role]];
  return from && to ? [`${typeOnly ? "type " : ""}${from === to ? to : `${from} as ${to}`}`] : [];
}

/** The module `crds`, with a group's manifests. */
export function manifestsModule(crds: readonly CustomResourceDefinition[], core: string): Files {
  const constants = new Constants();
  const list = constants.value(crds);
  const value = `// The round trip undoes the sharing, so that a change to one part changes no other.
export const crds = /* @__PURE__ */ JSON.parse(/* @__PURE__ */ JSON.stringify(${list}));
`;
  const type = `${banner}import type * as core from "${core}";

/** The group's CRD manifests, as \`apiextensions.k8s.io/v1\`. */
export declare const crds: core.CustomResourceDefinition[];
`;
  return new Map([
    ["crds.js", [banner, constants.declarations, value].join("\n")],
    ["crds.d.ts", type],
  ]);
}
