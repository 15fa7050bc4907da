// Finds the files that kustomizations name as patches.
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { isObject } from "../../../base/json.js";
import { parseDocument, splitDocuments } from "../../../stages/yaml/index.js";
import type { Input } from "../../inputs/index.js";
import { isUnreadable } from "../report.js";

/** How a file is used as a patch. */
export interface Patch {
  /** Whether the kustomization says what to patch, so that the patch need not. */
  readonly hasTarget: boolean;
}

const names = ["kustomization.yaml", "kustomization.yml", "Kustomization"];

/**
 * Returns the patches, by their real paths, of every kustomization beside or above an input. So a
 * patch is known as one even when it is the only input, as under pre-commit.
 */
export function findPatches(inputs: readonly Input[]): Map<string, Patch> {
  const folders = new Set<string>();
  for (const { identity } of inputs.filter((input) => isAbsolute(input.identity))) {
    for (let folder = dirname(identity); !folders.has(folder); folder = dirname(folder)) {
      folders.add(folder);
    }
  }
  const patches = new Map<string, Patch>();
  for (const folder of folders) {
    const file = names.map((name) => join(folder, name)).find(existsSync);
    for (const { path, target } of file ? entriesOf(file) : []) {
      const patch = typeof path === "string" ? resolve(folder, path) : undefined;
      // An entry may hold the patch's text in place of a path.
      if (!patch || !existsSync(patch)) continue;
      patches.set(realpathSync.native(patch), { hasTarget: isObject(target) });
    }
  }
  return patches;
}

function entriesOf(file: string): { path?: unknown; target?: unknown }[] {
  try {
    return [...splitDocuments(readFileSync(file), file)]
      .flatMap(parseDocument)
      .filter(isObject)
      .flatMap((value) => [value.patches, value.patchesStrategicMerge, value.patchesJson6902])
      .flat()
      .map((entry) => (isObject(entry) ? entry : { path: entry }));
  } catch (error) {
    // If the kustomization is an input, its fault is reported when it is checked.
    if (isUnreadable(error)) return [];
    throw error;
  }
}
