import type { CustomResourceDefinition } from "@crds/core";
import type { Warn } from "../../base/problem.js";
import { type FoundCrd, identify, isComposite } from "../../stages/read/index.js";
import { findRefusal } from "../inputs/index.js";

/** Warns once about each CRD in use that the API server would refuse. */
export function warnOfRefusals(
  found: readonly FoundCrd[],
  used: readonly CustomResourceDefinition[],
  warn: Warn,
): void {
  const unchecked = new Set(used.map(({ metadata }) => metadata.name));
  for (const one of found) {
    if (!unchecked.delete(identify(one).name)) continue;
    const remedy = isComposite(one.shipped.apiVersion)
      ? "It still gets types, but Crossplane cannot serve it."
      : "It still gets types; `crds validate` lists its faults.";
    const refusal = findRefusal(one, remedy);
    if (refusal) warn(refusal);
  }
}
