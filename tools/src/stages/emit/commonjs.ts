// The rest of this stage writes ES modules, and their CommonJS is derived here. Upstream's text is
// only ever inside a one-line literal, so a line that starts with `import` or `export` is ours.
import { banner, type Files } from "./syntax.js";

type Rewrite = (statement: string, ...parts: string[]) => string;

/** Each statement that we write, in a form in which Node's `import` still finds the names. */
const rewrites: [statement: RegExp, rewrite: Rewrite][] = [
  [/^export const (\S+) =/gm, (_, name) => `const ${name} = exports.${name} =`],
  [/^export \* from (".+");$/gm, (_, path) => `module.exports = require(${path});`],
  [
    /^export \{([^}]*)\};\n/gm,
    (_, names) => (names.match(/[^\s,]+/g) ?? []).map((n) => `exports.${n} = ${n};\n`).join(""),
  ],
  [/^import \* as (\S+) from (".+");$/gm, (_, name, path) => `const ${name} = require(${path});`],
  [
    /^import (\{[^}]*\}) from (".+");$/gm,
    (_, names, path) => `const ${names.replaceAll(" as ", ": ")} = require(${path});`,
  ],
];

const relativeImport = /^((?:import|export \*|\}).* from\s"\..*)\.js";$/gm;

/** One of our ES modules as CommonJS. */
export function toCommonJs(esm: string): string {
  let code = esm.replace(banner, `${banner}"use strict";\n`);
  for (const [statement, rewrite] of rewrites) code = code.replace(statement, rewrite);
  const [unknown] = /^(?:import|export) .*/m.exec(code) ?? [];
  if (unknown) throw new Error(`No rule turns this statement into CommonJS: ${unknown}`);
  return code;
}

/**
 * ES modules and their declarations, for a package that can be both required and imported. Each
 * `.js` becomes CommonJS, with the original beside it as `.mjs`. The declarations stay in the
 * `.d.ts` alone, because an ES module may import CommonJS types, but not the other way round.
 */
export function inBothFormats(modules: Files): Files {
  const files = new Map(modules);
  for (const [path, esm] of modules) {
    if (!path.endsWith(".js")) continue;
    const stem = path.slice(0, -".js".length);
    files.set(path, toCommonJs(esm));
    files.set(`${stem}.mjs`, esm.replace(relativeImport, '$1.mjs";'));
    files.set(`${stem}.d.mts`, `${banner}export * from "./${path.split("/").at(-1)}";\n`);
  }
  return files;
}
