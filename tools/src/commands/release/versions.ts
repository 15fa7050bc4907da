// Changesets to new versions. Pure.
import inc from "semver/functions/inc.js";
import { groupBy } from "../../base/json.js";
import { Problem } from "../../base/problem.js";
import type { Changeset, Entry, Released } from "../../checkout/ledger/index.js";
import type { Package } from "../../checkout/packages/index.js";
import { type Bump, highest } from "../../stages/diff/index.js";

/** What a release does to one package's version. */
export interface NextVersion {
  /** The package, at that version. */
  readonly member: Package;
  readonly bump: Bump;
  /** Whether its `package.json` has another version now. */
  readonly isMoved: boolean;
  /** Whether it is generated and public, and was never released. */
  readonly isFirst: boolean;
  /** What its changelog is to say. */
  readonly changesets: readonly Entry[];
}

/** Every package's next version. Each must come after those that it depends on. */
export function planVersions(
  packages: readonly Package[],
  released: ReadonlyMap<string, Released>,
  changesets: readonly Changeset[],
): NextVersion[] {
  const pending = groupBy(changesets, ({ name }) => name);
  const next = new Map<string, NextVersion>();
  for (const member of packages) {
    const { name, slice, isPublic, manifest } = member;
    const last = isPublic ? released.get(name) : undefined;
    const own = pending.get(name) ?? [];
    // A generated package that was never released has nothing to differ from.
    const asked = slice && !last ? [] : [...own, ...forMembers(member, own, next)];
    const bump = highest(asked.map((entry) => entry.bump));
    // The ledger outlives a package that is dropped, whose `package.json` starts again when it comes back.
    const base = last?.version ?? manifest.version;
    const version = bump === "none" ? base : inc(base, bump);
    if (!version)
      throw new Problem(name, `${base} is not a version`, "Restore its package.json from git.");
    next.set(name, {
      member: { ...member, manifest: { ...manifest, version } },
      bump,
      isMoved: version !== manifest.version,
      isFirst: slice !== undefined && isPublic && !last,
      changesets: bump === "none" ? [] : asked,
    });
  }
  for (const { member } of next.values()) checkRanges(member, next);
  return [...next.values()];
}

/** pnpm refuses a workspace in which a package has left the range that another asks for. */
function checkRanges({ folder, manifest }: Package, next: ReadonlyMap<string, NextVersion>): void {
  for (const [name, range] of Object.entries(manifest.dependencies ?? {})) {
    const step = next.get(name);
    if (step?.bump !== "major" || !/^workspace:[~^]?\d/.test(range)) continue;
    const reason = `${name} would move to ${step.member.manifest.version}, out of the range ${range}`;
    throw new Problem(
      `${folder}/package.json`,
      reason,
      "Ask for `workspace:^` there, with a changeset that says so.",
    );
  }
}

/** A group package pins its members, so it moves at least as far as they do, whoever wrote their changesets. */
function forMembers(
  { manifest }: Package,
  own: readonly Entry[],
  next: ReadonlyMap<string, NextVersion>,
): Entry[] {
  const covered = highest(own.map(({ bump }) => bump));
  return Object.entries(manifest.dependencies ?? {}).flatMap(([name, range]): Entry[] => {
    const pinned = range === "workspace:*" ? next.get(name) : undefined;
    if (!pinned || highest([pinned.bump, covered]) === covered) return [];
    return [{ bump: pinned.bump, summary: `Uses \`${name}\` ${pinned.member.manifest.version}.` }];
  });
}
