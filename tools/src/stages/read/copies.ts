// Projects often ship a CRD twice, as in a chart and in a plain manifest.
import { attempt, formatPlace, Problem, type Warn } from "../../base/problem.js";
import { toComparableCrd } from "./comparable.js";
import { identify } from "./crd.js";
import type { FoundCrd } from "./shipped.js";

/**
 * Whether two CRDs define the same API. Their labels, annotations and layout do not count, nor does
 * what the server fills in.
 */
export function isSameCrd(a: FoundCrd, b: FoundCrd): boolean {
  const specText = (found: FoundCrd): string => JSON.stringify(toComparableCrd(found).spec);
  return specText(a) === specText(b);
}

/**
 * Keeps the first CRD of each name. A later copy that differs goes to `reject`, as a problem.
 * @param remedy Tells the user how to leave one of the two out.
 */
export function withoutCopies(crds: Iterable<FoundCrd>, remedy: string, reject: Warn): FoundCrd[] {
  const firsts = new Map<string, FoundCrd>();
  const add = (found: FoundCrd): void => {
    const { name } = identify(found);
    const first = firsts.get(name);
    if (!first) firsts.set(name, found);
    else if (!isSameCrd(first, found)) {
      const reason = `${name} differs from its copy at ${formatPlace(first.place)}`;
      throw new Problem(found.place, reason, remedy);
    }
  };
  for (const found of crds) attempt(() => add(found), reject);
  return [...firsts.values()];
}
