// What trusted publishing leaves to a person: creating a name, and trusting the workflow with it.
//
// A trust expires unless it publishes within 48 hours. So a maintainer creates a name with an empty
// placeholder, and the workflow publishes the first real version.
import { statSync } from "node:fs";
import { join } from "node:path";
import { writeAtomically } from "../../base/files.js";
import { namesOf } from "../../checkout/packages/index.js";
import type { Missing } from "./missing.js";
import type { Publication } from "./publications.js";
import { tarballOf } from "./tarball.js";
import { type Holding, Refusal, realVersionsOf, type Target } from "./target.js";
import { type Trust, trustWorkflow } from "./trust.js";
import { tryWrite, untilShown, type Writes } from "./writes.js";

/** What a maintainer's run did, by name. */
export interface Entrusted {
  /** The names that got a placeholder. */
  readonly created: readonly string[];
  readonly trusted: readonly string[];
  /** The names that the registry does not show yet, so that they cannot be trusted. */
  readonly pending: readonly string[];
}

/** A trust that is younger than this is not made again, which lets a stopped run go on. */
const freshTrustMs = 12 * 60 * 60 * 1000;

/** Returns the git tag by which the workflow knows that a name it cannot see yet was created. */
export function placeholderTagOf(name: string): string {
  return `${name}@placeholder`;
}

/** Lists the packages that have no real version: only a placeholder, or nothing. */
export function newPackagesOf({ lacking, holdingOf }: Missing): Publication[] {
  return lacking.filter(({ name }) => realVersionsOf(holdingOf(name)).length === 0);
}

/** Creates the names that the registry lacks, and trusts the workflow with all these packages. */
export async function createAndTrust(
  writes: Writes,
  trust: Trust,
  packages: readonly Publication[],
  { holdingOf }: Missing,
): Promise<Entrusted> {
  const exists = ({ versions }: Holding): boolean => versions.size > 0;
  const created: string[] = [];
  for (const pkg of packages.filter(({ name }) => !exists(holdingOf(name)))) {
    const create = (): Promise<void> => publishPlaceholder(writes.target, pkg, holdingOf(pkg.name));
    if (await tryWrite(writes, create)) created.push(pkg.name);
  }

  // A registry that refuses more new names for today still answers look-ups and `npm trust`.
  const later: Writes = { ...writes, failures: [] };
  const expected = created.map((name) => ({ name, isNeeded: true, isShown: exists }));
  const shown = await untilShown(later, expected);
  const trusted: string[] = [];
  for (const name of namesOf(packages)) {
    if (!shown.has(name) && !exists(holdingOf(name))) continue;
    if (await tryWrite(later, () => trustUnlessFresh(trust, name))) trusted.push(name);
  }
  writes.failures.push(...later.failures);
  return { created, trusted, pending: created.filter((name) => !shown.has(name)) };
}

async function publishPlaceholder(
  target: Target,
  { name, published: { license, repository } }: Publication,
  { spent }: Holding,
): Promise<void> {
  let patch = 0;
  while (spent.has(`0.0.${patch}`)) patch++;
  const description = "A placeholder, until the release workflow publishes the first version";
  const manifest = { name, version: `0.0.${patch}`, description, license, repository };
  try {
    await target.publish(manifest, await tarballOf(manifest, new Map()));
  } catch (error) {
    if (!(error instanceof Refusal && error.isStaged)) throw error;
  }
}

async function trustUnlessFresh(trust: Trust, name: string): Promise<void> {
  const marker = join(trust.root, ".cache/release/trusted", name);
  const trustedAt = statSync(marker, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (Date.now() - trustedAt < freshTrustMs) return;
  await trustWorkflow(trust, name);
  writeAtomically(marker, "");
}
