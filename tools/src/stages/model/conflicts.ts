import type { CustomResourceDefinition } from "@crds/core";
import { formatPlace, type Place, Problem } from "../../base/problem.js";
import { isBuiltInCrd } from "./built-in.js";
import { withDefaultNames } from "./names.js";

/**
 * Finds the CRDs of one group that claim another's name. Kinds and list kinds share one set of
 * names; plurals, singulars and short names share another.
 */
export function findNameConflicts(
  crds: readonly CustomResourceDefinition[],
  placeOf: (crdName: string) => Place,
): Problem[] {
  const owners = new Map<string, string>();
  // Built-in kinds are planned together, but are in many groups.
  return crds
    .filter((crd) => !isBuiltInCrd(crd))
    .flatMap(({ metadata, spec }) => {
      const { kind, listKind, plural, singular, shortNames = [] } = withDefaultNames(spec.names);
      const claims = [
        ...[kind, listKind].map((name) => `the kind or list kind ${name}`),
        ...[plural, singular, ...shortNames].map((name) => `the resource name ${name}`),
      ];
      const contested = claims.find((claim) => owners.has(claim));
      const rival = contested && owners.get(contested);
      for (const claim of claims) if (!owners.has(claim)) owners.set(claim, metadata.name);
      if (!rival) return [];
      const clash = `${rival} (${formatPlace(placeOf(rival))}) also has ${contested}`;
      const reason = `${clash}, so a server serves only the one installed first`;
      const place = { ...placeOf(metadata.name), crd: metadata.name, field: "spec.names" };
      return [
        new Problem(place, reason, "Both get types; rename one, or give it another listKind."),
      ];
    });
}
