// Adds to the bundled command what it carries of this catalog: the address of its registry, for
// `crds search`, and the files that `crds init` starts another catalog with.
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { prettyJson } from "../src/base/json.js";
import { attempt, ignoreWarnings } from "../src/base/problem.js";
import type { Template } from "../src/commands/init/template.js";
import { npmrcLineOfCheckout } from "../src/commands/search/checkout.js";

/** What every catalog has just as this one does. */
const sharedPaths = [
  ".github/actions",
  ".github/scripts",
  ".github/workflows/nightly.yml",
  ".github/workflows/preview.yml",
  ".github/workflows/release.yml",
  "catalog/source.schema.json",
  "packages/core/README.md",
  "packages/core/dist",
  "packages/core/package.json",
  "turbo.json",
];

/** Writes `registry.json` and `template.json` into the tools' `dist`. Core must be built. */
export function bundleCatalog(tools: string): void {
  const root = join(tools, "..");
  const read = (path: string): string => readFileSync(join(root, path), "utf8");
  // Broken settings must not stop the bundle, since it holds `crds check`.
  const npmrc = attempt(() => npmrcLineOfCheckout(root), ignoreWarnings);
  writeFileSync(join(tools, "dist/registry.json"), prettyJson({ npmrc }));

  const { packageManager, devDependencies } = JSON.parse(read("package.json"));
  const paths = sharedPaths
    .flatMap((path) => filesAt(root, path))
    .filter((path) => !path.endsWith(".tsbuildinfo"));
  const template: Template = {
    packageManager,
    devDependencies: { turbo: devDependencies.turbo, typescript: devDependencies.typescript },
    license: read("LICENSE"),
    files: Object.fromEntries(paths.map((path) => [path, read(path)])),
  };
  writeFileSync(join(tools, "dist/template.json"), JSON.stringify(template));
}

function filesAt(root: string, path: string): string[] {
  if (statSync(join(root, path)).isFile()) return [path];
  return readdirSync(join(root, path))
    .sort()
    .flatMap((name) => filesAt(root, `${path}/${name}`));
}
