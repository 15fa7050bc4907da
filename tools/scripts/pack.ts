// `npm run pack -- <group…>`: builds groups, and packs them with the libraries for installing without a registry.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { buildGroups, runWithPnpm } from "../src/build/index.js";
import { loadCatalog } from "../src/catalog/index.js";
import { count, fail, print } from "../src/cli/output.js";
import { showProgress } from "../src/cli/progress.js";
import { findRoot } from "../src/workspace.js";

const libraries = ["core", "validate", "client", "tools"].map((name) => `@crds/${name}`);

async function pack(named: string[]): Promise<void> {
  const root = findRoot();
  const { packages } = await buildGroups(
    loadCatalog(root),
    named.length > 0 ? named : ["crds/samples"],
    showProgress,
  );
  const names = [...libraries, ...packages.map(({ name }) => name)];
  const folder = join(root, ".cache/packs");
  rmSync(folder, { recursive: true, force: true });
  await runWithPnpm(root, [
    "pnpm",
    "pack",
    "--pack-destination",
    folder,
    ...names.map((name) => `--filter=${name}`),
  ]);
  print(
    `\nPacked ${count(names.length, "package")}. In your own project, run:\n\n  npm i ${folder}/*.tgz @kubernetes/client-node@1\n`,
  );
}

await pack(process.argv.slice(2)).catch(fail);
