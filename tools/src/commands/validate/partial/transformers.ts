// A kustomization's labels and namespace fill in fields that the server requires of built-in kinds.
import type { Issue } from "@crds/validate";
import { isObject, type JsonObject } from "../../../base/json.js";
import { type Kustomizations, realPathOf } from "./kustomizations.js";

/** The paths of the fields that kustomize fills in, with `[*]` for any index. */
export type FilledPaths = ReadonlySet<string>;

const namespacePaths = ["subjects[*].namespace", "webhooks[*].clientConfig.service.namespace"];

/** Returns what is filled into each resource, by its real path, through any depth of overlays. */
export function findFilledPaths(kustomizations: Kustomizations): Map<string, FilledPaths> {
  const filled = new Map<string, FilledPaths>();
  const fill = (target: string, paths: readonly string[]): void => {
    const known = filled.get(target) ?? new Set();
    // This also ends a cycle of kustomizations.
    if (paths.every((path) => known.has(path))) return;
    filled.set(target, new Set([...known, ...paths]));
    const { resources, bases, components } = kustomizations.get(target) ?? {};
    for (const entry of [resources, bases, components].flat()) {
      const resource = realPathOf(entry, target);
      if (resource) fill(resource, paths);
    }
  };
  for (const [folder, kustomization] of kustomizations) fill(folder, pathsFilledBy(kustomization));
  return filled;
}

function pathsFilledBy({ namespace, commonLabels, labels }: JsonObject): string[] {
  const common = { pairs: commonLabels, includeSelectors: true };
  const labelPaths = [common, labels].flat().flatMap((entry) => {
    const { pairs, includeSelectors, includeTemplates }: JsonObject = isObject(entry) ? entry : {};
    const keys =
      isObject(pairs) && (includeSelectors || includeTemplates) ? Object.keys(pairs) : [];
    // A label that the template lacks is reported at the selector that asks for it.
    const paths = keys.map((key) => `spec.selector.matchLabels.${key}`);
    return includeSelectors && keys.length > 0 ? ["spec.selector", ...paths] : paths;
  });
  return namespace ? [...namespacePaths, ...labelPaths] : labelPaths;
}

/** Tells whether an issue is only that a field has yet to be filled in. */
export function isYetToBeFilled({ path, reason }: Issue<string>, filled: FilledPaths): boolean {
  const isLack = reason === "FieldValueRequired" || reason === "FieldValueInvalid";
  return isLack && filled.has(path.replace(/\[\d+\]/g, "[*]"));
}
