import type { CustomResourceDefinition } from "@crds/core";
import { validateCrd } from "../../../../packages/validate/src/crd.js";
import { Problem, type Warn } from "../../base/problem.js";
import { type FoundCrd, identify, isComposite } from "../../stages/read/index.js";

/** Warns once about each CRD in use that the API server would refuse. */
export function warnOfRefusals(
  found: readonly FoundCrd[],
  used: readonly CustomResourceDefinition[],
  warn: Warn,
): void {
  const unchecked = new Set(used.map(({ metadata }) => metadata.name));
  for (const one of found) {
    const refusal = unchecked.delete(identify(one).name) && findRefusal(one);
    if (refusal) warn(refusal);
  }
}

function findRefusal(found: FoundCrd): Problem | undefined {
  // The server never sees Crossplane's definition as a CRD.
  if (isComposite(found.shipped.apiVersion)) return undefined;
  const manifest = { ...found.shipped, kind: "CustomResourceDefinition" };
  const [first, ...others] = validateCrd(manifest).issues;
  if (!first) return undefined;
  const more = others.length > 0 ? `, and for ${others.length} more` : "";
  return new Problem(
    { ...found.place, crd: identify(found).name, field: first.path },
    `the API server would refuse the CRD for this field (${first.message})${more}`,
    "It still gets types; `crds validate` lists its faults.",
  );
}
