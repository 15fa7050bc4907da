import type { Digest } from "../../base/digest.js";
import { groupBy, sortedBy } from "../../base/json.js";
import { Problem } from "../../base/problem.js";
import type { Conversion } from "../../stages/model/index.js";
import type { Catalog } from "./load.js";
import type { Lock } from "./lock.js";
import { sourceFileOf } from "./source.js";

/** A CRD, and the one source that it comes from. */
export interface OwnedCrd {
  readonly name: string;
  readonly digest: Digest;
  readonly source: string;
  /** The strategy that the source states, which overrides the one in the CRD's file. */
  readonly conversion?: Conversion;
}

/**
 * Gathers the locked CRDs by group, both in order of name. A group in which a CRD has two owners is
 * left out, and reported as a problem.
 */
export function groupsOf({ locks }: Pick<Catalog, "locks">): {
  groups: Map<string, OwnedCrd[]>;
  problems: Problem[];
} {
  const owned = [...locks].flatMap(([source, lock]) =>
    Object.entries(lock.crds).map(([name, { digest }]): OwnedCrd => {
      const conversion = statedConversion(lock, name);
      return { name, digest, source, ...(conversion && { conversion }) };
    }),
  );
  const byName = sortedBy(owned, ({ name }) => name);
  const byGroup = groupBy(byName, ({ name }) => groupOf(name));
  const groups = new Map(sortedBy(byGroup, ([group]) => group));

  const problems = [...findRivals(locks)].map(([crd, sources]) => {
    groups.delete(groupOf(crd));
    const remedy =
      "The project that defines the API owns it: " +
      "add an `exclude` to the other, and run `crds refresh`.";
    return new Problem(
      sources.map(sourceFileOf).join(" and "),
      `${crd} has more than one owner`,
      remedy,
    );
  });
  return { groups, problems };
}

/** Finds the CRDs that are in more than one lock, each with its sources in order. */
export function findRivals(locks: ReadonlyMap<string, Lock>): Map<string, string[]> {
  const claims = [...locks].flatMap(([source, { crds }]) =>
    Object.keys(crds).map((crd) => ({ crd, source })),
  );
  const contested = [...groupBy(claims, ({ crd }) => crd)].filter(
    ([, rivals]) => rivals.length > 1,
  );
  return new Map(
    contested.map(([crd, rivals]) => [crd, rivals.map(({ source }) => source).sort()]),
  );
}

/** Returns the conversion strategy that a source states for a CRD, if it states one. */
export function statedConversion(
  { stated: { conversion } }: Pick<Lock, "stated">,
  crd: string,
): Conversion | undefined {
  return typeof conversion === "object" ? conversion[crd] : conversion;
}

function groupOf(crd: string): string {
  return crd.slice(crd.indexOf(".") + 1);
}
