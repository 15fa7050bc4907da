import type { Digest } from "../../base/digest.js";

import { Problem } from "../../base/problem.js";
import { contentDigest } from "../../stages/emit/index.js";
import type { PackagePlan } from "../../stages/plan/index.js";
import type { Catalog } from "../catalog/index.js";
import { type Changeset, readChangesets } from "./changesets.js";
import { type Released, readLedger } from "./ledger.js";

/** Finds a group's packages whose content has changed with no pending changeset. */
export async function findUnannounced(
  catalog: Catalog,
  group: string,
  plans: readonly PackagePlan[],
): Promise<Problem[]> {
  const ledger = readLedger(catalog, group);
  const problems: Problem[] = [];
  for (const plan of plans) {
    const released = plan.private ? undefined : ledger?.packages[plan.name];
    if (!released || !hasChanged(released, await contentDigest(plan))) continue;
    if (isAnnounced(plan.name, readChangesets(catalog.root))) continue;
    problems.push(unannounced(plan, released));
  }
  return problems;
}

/** Whether a package with this content needs a new version. */
export function hasChanged(released: Released, digest: Digest): boolean {
  return released.dropped === true || released.digest !== digest;
}

/** Whether a changeset will give a package a new version. */
export function isAnnounced(name: string, changesets: readonly Changeset[]): boolean {
  return changesets.some((changeset) => changeset.name === name && changeset.bump !== "none");
}

/** Makes the problem for a package whose content has changed with no changeset. */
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
