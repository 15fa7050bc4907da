import { type NamedResource, nameExports, type Resource } from "../model/index.js";
import { Constants } from "./constants.js";
import { descriptorType, descriptorValue, tableByKind } from "./descriptors.js";
import { kindTypes } from "./kind.js";
import { Shapes } from "./shapes.js";
import { banner, type Files } from "./syntax.js";

/** The modules `index` and `schemas` of one group/version. `core` is where their types import `@crds/core` from. */
export function versionModules(resources: readonly Resource[], core: string): Files {
  const kinds = nameExports(resources);
  const header = `${banner}import type * as core from "${core}";\n`;
  return new Map([...indexModule(kinds, header), ...schemasModule(kinds, header)]);
}

function indexModule(kinds: NamedResource[], header: string): Files {
  const shapes = new Shapes(kinds.flatMap(({ names }) => Object.values(names)));
  const types = kinds.flatMap((kind) => [...kindTypes(kind, shapes), descriptorType(kind)]);
  const table = tableByKind("resources", kinds, ({ names }) => names.kind);
  // Without `export {}`, a declaration file exports everything in it.
  const privateTypes = [...shapes.declarations.toReversed(), "export {};\n"];
  return new Map([
    ["index.js", [banner, ...kinds.map(descriptorValue), table.js].join("\n")],
    ["index.d.ts", [header, ...types, table.dts, ...privateTypes].join("\n")],
  ]);
}

function schemasModule(kinds: NamedResource[], header: string): Files {
  const constants = new Constants();
  const values = kinds.map(({ names, schema }) => {
    const root = constants.schema(schema);
    return `export const ${names.schema} = { format: 1, descriptor: kinds.${names.kind}, openAPIV3Schema: ${root} };\n`;
  });
  const types = kinds.map(({ names }) => {
    const hover = `/** The schema of ${names.kind}, for \`validate\` and for checked reads. */\n`;
    return `${hover}export declare const ${names.schema}: core.Schema<typeof kinds.${names.kind}>;\n`;
  });
  const table = tableByKind("schemas", kinds, ({ names }) => names.schema);
  const descriptors = '* as kinds from "./index.js";\n';
  return new Map([
    [
      "schemas.js",
      [`${banner}import ${descriptors}`, constants.declarations, values.join(""), table.js].join(
        "\n",
      ),
    ],
    ["schemas.d.ts", [`${header}import type ${descriptors}`, ...types, table.dts].join("\n")],
  ]);
}
