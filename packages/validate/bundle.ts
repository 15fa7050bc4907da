// Bundles each entry point into one file, while tsc writes only the declarations. Loading the
// modules one by one would take most of the time to a first verdict. re2js is already one file, so
// it stays external.
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const folder = fileURLToPath(new URL(".", import.meta.url));
const licenses = { "@marcbachmann/cel-js": "LICENSE", "fastest-levenshtein": "LICENSE.md" };

await build({
  absWorkingDir: folder,
  entryPoints: ["src/index.ts", "src/shape.ts"],
  outdir: "dist",
  bundle: true,
  external: ["re2js"],
  format: "esm",
  target: "es2022",
  logLevel: "warning",
});

const notices = Object.entries(licenses).map(([name, file]) => {
  const license = readFileSync(`${folder}node_modules/${name}/${file}`, "utf8");
  return `index.js includes ${name}:\n\n${license}`;
});
writeFileSync(`${folder}dist/THIRD-PARTY-LICENSES`, notices.join("\n"));
