import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { digestOf } from "../src/base/digest.js";
import { readIfExists, writeAtomically } from "../src/base/files.js";
import { Problem } from "../src/base/problem.js";

/**
 * Adds the site's script and styles, and the index that `crds search` carries, to the bundled
 * command in `dist`.
 */
export async function bundleSite(tools: string): Promise<void> {
  const [root, dist] = [join(tools, ".."), join(tools, "dist")];
  writeFileSync(join(dist, "search-index.json"), await searchIndex(root, dist));
  await build({
    absWorkingDir: tools,
    entryPoints: [
      { in: "browser/main.ts", out: "site" },
      { in: "browser/find-root.ts", out: "find-root" },
      { in: "browser/styles/index.css", out: "site" },
    ],
    outdir: "dist/site",
    bundle: true,
    external: ["icon.svg"],
    minify: true,
    target: ["chrome111", "firefox115", "safari16.4"],
    logLevel: "warning",
  });
}

/** Builds the search index. It is cached, because every test run and command bundles first. */
async function searchIndex(root: string, dist: string): Promise<string> {
  const cache = join(root, ".cache/search-index");
  // The chunks' file names contain hashes, so the key also changes when the code does.
  const key = digestOf(
    [...readdirSync(dist).sort(), ...textsUnder(join(root, "catalog"))].join("\0"),
  );
  const cached = readIfExists(cache);
  if (cached?.startsWith(key)) return cached.slice(key.length);

  const { loadCatalog } = await import("../src/checkout/catalog/index.js");
  const { searchEntriesOf } = await import("../src/checkout/packages/index.js");
  try {
    const index = JSON.stringify(searchEntriesOf(loadCatalog(root)));
    writeAtomically(cache, key + index);
    return index;
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    // Broken settings must not stop the bundle, since it holds `crds check`.
    console.warn(`warning: the search index is empty: ${error.message}`);
    return "[]";
  }
}

/** Returns the name and text of each file under a folder. */
function textsUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return textsUnder(path);
    return entry.isFile() ? [path, readFileSync(path, "latin1")] : [];
  });
}
