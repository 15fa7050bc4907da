import type { Digest } from "../../base/digest.js";
import { groupBy } from "../../base/json.js";
import { Problem } from "../../base/problem.js";
import { contentDigest } from "../../stages/emit/index.js";
import type { PackagePlan } from "../../stages/plan/index.js";
import type { Catalog } from "../catalog/index.js";
import { type Changeset, readChangesets } from "./changesets.js";
import { type Released, readLedger } from "./ledger.js";

/** The packages, among these plans, whose content has changed under a released version with no pending changeset. */
export function checkReleased(catalog: Catalog, plans: readonly PackagePlan[]): Problem[] {
  return [...groupBy(plans, ({ group }) => group)].flatMap(([group, members]) => {
    const ledger = readLedger(catalog, group);
    return members.flatMap((plan) => {
      const released = plan.private ? undefined : ledger?.packages[plan.name];
      if (!released) return [];
      // Changesets are read only when there is something to excuse, as this is called once for each group.
      const changed = hasChanged(released, contentDigest(plan));
      return changed && !isAnnounced(plan.name, readChangesets(catalog.root))
        ? [unannounced(plan, released)]
        : [];
    });
  });
}

/** Whether a package with this content needs a new version. */
export function hasChanged(released: Released, digest: Digest): boolean {
  return released.dropped === true || released.digest !== digest;
}

/** Whether a changeset will give a package a new version. */
export function isAnnounced(name: string, changesets: readonly Changeset[]): boolean {
  return changesets.some((changeset) => changeset.name === name && changeset.bump !== "none");
}

/** The problem of changed content under an old version. */
export function unannounced(
  { name, group }: { name: string; group: string },
  { version }: Released,
): Problem {
  const reason = `its content has changed since ${version} was released, and no changeset says so`;
  return new Problem(
    name,
    reason,
    `Run \`crds refresh --regenerate ${group}\`, and commit what it writes.`,
  );
}
