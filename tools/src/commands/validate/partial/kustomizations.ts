// Reads the kustomizations around the inputs, and finds the files that they name as patches.
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { isObject, type JsonObject } from "../../../base/json.js";
import { parseDocument, splitDocuments } from "../../../stages/yaml/index.js";
import type { Input } from "../../inputs/index.js";
import { isUnreadable } from "../report.js";

/** How a file is used as a patch. */
export interface Patch {
  /** Whether the kustomization says what to patch, so that the patch need not. */
  readonly hasTarget: boolean;
}

/** The content of kustomizations, by the real paths of their folders. */
export type Kustomizations = ReadonlyMap<string, JsonObject>;

const names = ["kustomization.yaml", "kustomization.yml", "Kustomization"];

/**
 * Reads every kustomization beside or above an input. So a patch is known as one even when it is
 * the only input, as under pre-commit.
 */
export function findKustomizations(inputs: readonly Input[]): Kustomizations {
  const folders = new Set<string>();
  for (const { identity } of inputs.filter((input) => isAbsolute(input.identity))) {
    for (let folder = dirname(identity); !folders.has(folder); folder = dirname(folder)) {
      folders.add(folder);
    }
  }
  const kustomizations = new Map<string, JsonObject>();
  for (const folder of folders) {
    const file = names.map((name) => join(folder, name)).find(existsSync);
    if (file) kustomizations.set(folder, readKustomization(file));
  }
  return kustomizations;
}

/** Returns the patches by their real paths. */
export function findPatches(kustomizations: Kustomizations): Map<string, Patch> {
  const found = new Map<string, Patch>();
  for (const [folder, { patches, patchesStrategicMerge, patchesJson6902 }] of kustomizations) {
    for (const entry of [patches, patchesStrategicMerge, patchesJson6902].flat()) {
      const { path, target }: JsonObject = isObject(entry) ? entry : { path: entry };
      const patch = realPathOf(path, folder);
      if (patch) found.set(patch, { hasTarget: isObject(target) });
    }
  }
  return found;
}

/** Resolves an entry of a kustomization, unless it is no path, as an address or a patch's text is. */
export function realPathOf(entry: unknown, folder: string): string | undefined {
  const path = typeof entry === "string" ? resolve(folder, entry) : undefined;
  return path && existsSync(path) ? realpathSync.native(path) : undefined;
}

function readKustomization(file: string): JsonObject {
  try {
    const values = [...splitDocuments(readFileSync(file), file)].flatMap(parseDocument);
    return values.find(isObject) ?? {};
  } catch (error) {
    // If the kustomization is an input, its fault is reported when it is checked.
    if (isUnreadable(error)) return {};
    throw error;
  }
}
