// Packages are published from a copy, so that their manifests can be trimmed for users.
import { cpSync, existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Digest } from "../../base/digest.js";
import { type JsonObject, mapValues, prettyJson } from "../../base/json.js";
import type { Package } from "../../checkout/packages/index.js";

/** What is added to a committed manifest when it is published. */
export interface Stamps {
  /** The version of every package in the workspace. */
  readonly versions: ReadonlyMap<string, string>;
  readonly repository?: string;
  /** Content digests by package. A later release compares them with the registry's. */
  readonly digests: ReadonlyMap<string, Digest>;
}

const stagingFolder = ".cache/release/stage";

/** Returns the manifest that users get: no scripts, devDependencies or `workspace:` ranges. */
function publishedManifest({ manifest, folder }: Package, stamps: Stamps): JsonObject {
  const { scripts: _scripts, devDependencies: _devDependencies, dependencies, ...rest } = manifest;
  const resolve = (range: string, name: string): string =>
    range
      .replace(/^workspace:[*~^]$/, (sign) => sign.replace("*", "") + stamps.versions.get(name))
      .replace(/^workspace:/, "");
  return {
    ...(stamps.repository && {
      repository: { type: "git", url: stamps.repository, directory: folder },
    }),
    ...rest,
    ...(dependencies && { dependencies: mapValues(dependencies, resolve) }),
    contentDigest: stamps.digests.get(manifest.name),
  };
}

/** Copies a built package, and returns the copy's folder. pnpm applies `files` when it packs. */
export function stage(root: string, pkg: Package, stamps: Stamps): string {
  const copy = join(root, stagingFolder, pkg.name);
  rmSync(copy, { recursive: true, force: true });
  const listed = (pkg.manifest.files ?? []).map((pattern) => pattern.replace(/\/.*/, ""));
  // A generated package is under its sources' licences; the others are under the project's.
  if (!pkg.slice && existsSync(join(root, "LICENSE"))) {
    cpSync(join(root, "LICENSE"), join(copy, "LICENSE"));
  }
  for (const entry of new Set([...listed, "README.md", "LICENSE"])) {
    const path = join(root, pkg.folder, entry);
    if (existsSync(path)) cpSync(path, join(copy, entry), { recursive: true, dereference: true });
  }
  writeFileSync(join(copy, "package.json"), prettyJson(publishedManifest(pkg, stamps)));
  return copy;
}
