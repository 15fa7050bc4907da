import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { readFormat, readJson } from "../../base/files.js";
import { groupIdOf } from "../../base/group-id.js";
import type { Slice } from "../../stages/plan/index.js";

/** Where the generated packages are, from the root of the checkout. */
export const generatedFolder = "packages/generated";

/** A generated package as it is committed. */
export interface GeneratedPackage {
  readonly name: string;
  /** Its folder in `packages/generated`. */
  readonly folder: string;
  readonly group: string;
  /** The group, with the channel if the package is of one. */
  readonly groupId: string;
  /** The API version of a version package. A group package has none. */
  readonly version?: string;
  readonly npmVersion: string;
  readonly private: boolean;
  readonly slice: Slice;
}

const remedy = "Restore it from git.";

/** Lists the generated packages of a checkout, in order of folder. */
export function listPackages(root: string): GeneratedPackage[] {
  return listFolders(root).flatMap((folder) => readPackage(root, folder) ?? []);
}

/** Lists the folders in `packages/generated`, in order, without reading them. */
export function listFolders(root: string): string[] {
  const parent = join(root, generatedFolder);
  const names = existsSync(parent) ? readdirSync(parent) : [];
  return names.filter((name) => !name.startsWith(".")).sort();
}

/**
 * Reads one generated package. When git removes a package, its ignored files stay behind, so a
 * folder without the committed files does not count.
 */
export function readPackage(root: string, folder: string): GeneratedPackage | undefined {
  const path = join(root, generatedFolder, folder);
  const slice = readFormat(join(path, "slice.json"), remedy) as Slice | undefined;
  const manifest = slice && readJson(join(path, "package.json"), remedy);
  if (!slice || !manifest) return undefined;
  const { group, version } = slice;
  const { name, version: npmVersion } = manifest as { name: string; version: string };
  const groupId = groupIdOf(slice);
  return {
    name,
    folder,
    group,
    groupId,
    version,
    npmVersion,
    private: manifest.private === true,
    slice,
  };
}
