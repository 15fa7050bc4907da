import type { CustomResourceDefinition } from "@crds/core";
import { sortedBy } from "../../base/json.js";
import { attempt, Problem, type Warn } from "../../base/problem.js";
import { findNameConflicts } from "../../stages/model/index.js";
import { type FoundCrd, toCrd } from "../../stages/read/index.js";

/** The distinct CRDs of one group, in order of name. `reject` receives each that cannot be used. */
export function readGroup(
  found: readonly FoundCrd[],
  warn: Warn,
  reject: Warn,
): CustomResourceDefinition[] {
  const byName = new Map<string, { crd: CustomResourceDefinition; place: string }>();
  // Copies may differ in their labels, so their order must not depend on the input's.
  for (const one of sortedBy(found, ({ place }) => place)) {
    attempt(() => {
      const crd = toCrd(one, warn);
      const earlier = byName.get(crd.metadata.name);
      if (!earlier) byName.set(crd.metadata.name, { crd, place: one.place });
      else if (JSON.stringify(earlier.crd.spec) !== JSON.stringify(crd.spec)) {
        const reason = `${crd.metadata.name} is also defined, differently, at ${earlier.place}`;
        throw new Problem(one.place, reason, "Pass only one of the two.");
      }
    }, reject);
  }
  const crds = sortedBy(byName, ([name]) => name).map(([, { crd }]) => crd);
  for (const conflict of findNameConflicts(crds, (name) => byName.get(name)?.place ?? name))
    warn(conflict);
  return crds;
}
