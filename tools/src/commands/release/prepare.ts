// Works out what a release changes in the checkout, and changes nothing.

import { join } from "node:path";
import type { Digest } from "../../base/digest.js";
import { readIfExists } from "../../base/files.js";
import { mapValues, prettyJson } from "../../base/json.js";
import { Problem } from "../../base/problem.js";
import type { Progress } from "../../base/progress.js";
import type { Catalog } from "../../checkout/catalog/index.js";
import type { Edit } from "../../checkout/ledger/index.js";
import {
  type Changeset,
  changesetFileOf,
  firstRelease,
  generatorEdit,
  hasChanged,
  isAnnounced,
  type Ledger,
  ledgerEdit,
  locksFor,
  type Released,
  readChangesets,
  readLedgers,
  unannounced,
  withRelease,
} from "../../checkout/ledger/index.js";
import {
  catalogProblems,
  namesOf,
  type Package,
  staleGroups,
  staleProblem,
  workspacePackages,
} from "../../checkout/packages/index.js";
import { byGroup, findContents, inputsDigest } from "./verify.js";
import { type NextVersion, planVersions } from "./versions.js";

/** The checkout as it will be once its changesets are applied. */
export interface Prepared {
  /** The public packages at their new versions, each after those that it depends on. */
  readonly packages: readonly Package[];
  /** The content digest of each generated package, by name. */
  readonly digests: ReadonlyMap<string, Digest>;
  /** The last version of each package that has left the catalog. */
  readonly dropped: ReadonlyMap<string, string>;
  /** The new versions, changelogs and ledgers, and the removal of the changesets. */
  readonly edits: readonly Edit[];
  /** Why some groups are left for a later release. */
  readonly failures: readonly Problem[];
}

/** Prepares a release, or throws all the reasons why there must be none. */
export async function prepare(catalog: Catalog, progress?: Progress): Promise<Prepared> {
  refuse([...catalogProblems(catalog), ...staleGroups(catalog).map(staleProblem)]);
  const { root } = catalog;
  const all = workspacePackages(catalog);
  const ledgers = readLedgers(catalog);
  const { digests, failures } = await findContents(catalog, byGroup(all), ledgers, progress);

  const waiting = new Set(
    all.filter(({ name, slice, isPublic }) => slice && isPublic && !digests.has(name)),
  );
  const ready = all.filter((member) => !waiting.has(member));
  const changesets = changesetsFor(ready, [...waiting], readChangesets(root));
  const released = new Map(
    [...ledgers.values()].flatMap(({ packages }) => Object.entries(packages)),
  );
  refuse(unannouncedChanges(ready, released, digests, changesets));

  const next = planVersions(ready, released, changesets);
  const packages = next.map(({ member }) => member).filter(({ isPublic }) => isPublic);
  const waitingGroups = byGroup([...waiting]);
  const members = byGroup(packages);
  const groups = [...new Set([...members.keys(), ...ledgers.keys()])].filter(
    (group) => !waitingGroups.has(group),
  );
  const records = groups.map((group) =>
    nextLedger(catalog, group, ledgers.get(group), members.get(group) ?? [], digests),
  );

  const edits: Edit[] = [
    ...next.flatMap((step) => packageEdits(catalog, step)),
    ...records.filter((record) => record !== ledgers.get(record.group)).map(ledgerEdit),
    ...(waiting.size === 0 ? [generatorEdit(root)] : []),
    ...[...new Set(changesets.map(({ file }) => file))].map((file) => ({ file })),
  ];
  const entries = records.flatMap((record) => Object.entries(record.packages));
  return {
    packages,
    digests,
    dropped: new Map(
      entries.filter(([, { dropped }]) => dropped).map(([name, { version }]) => [name, version]),
    ),
    edits: edits.filter(({ file, text }) => readIfExists(join(root, file)) !== text),
    failures,
  };
}

function refuse(problems: readonly Problem[]): void {
  if (problems.length > 0) throw new AggregateError(problems, "Nothing was released.");
}

/**
 * Returns the changesets to apply now. A generated changeset for a package that no longer exists is
 * consumed with the rest.
 */
function changesetsFor(
  ready: Package[],
  waiting: Package[],
  all: readonly Changeset[],
): Changeset[] {
  const [now, later] = [new Set(namesOf(ready)), new Set(namesOf(waiting))];
  const kept = new Set(all.filter(({ name }) => later.has(name)).map(({ file }) => file));
  for (const { file, name } of all) {
    if (!now.has(name) && !later.has(name) && file !== changesetFileOf(name)) {
      throw new Problem(
        file,
        `the workspace has no package called ${name}`,
        "Correct the name, or remove the file.",
      );
    }
    if (now.has(name) && kept.has(file)) {
      throw new Problem(
        file,
        "it also names a package whose CRDs cannot be fetched",
        "Split it in two, or try later.",
      );
    }
  }
  return all.filter(({ file }) => !kept.has(file));
}

function unannouncedChanges(
  packages: readonly Package[],
  released: ReadonlyMap<string, Released>,
  digests: ReadonlyMap<string, Digest>,
  changesets: readonly Changeset[],
): Problem[] {
  return packages.flatMap(({ name, slice, isPublic }) => {
    const [last, digest] = [released.get(name), digests.get(name)];
    const isChanged = slice && isPublic && last && digest && hasChanged(last, digest);
    return isChanged && !isAnnounced(name, changesets)
      ? [unannounced({ name, group: slice.group }, last)]
      : [];
  });
}

function packageEdits(
  { root, locks }: Catalog,
  { member, isMoved, isFirst, changesets }: NextVersion,
): Edit[] {
  const changelog = `${member.folder}/CHANGELOG.md`;
  const told = isFirst ? [firstRelease(member, locks)] : changesets;
  const entry = (): string =>
    withRelease(readIfExists(join(root, changelog)), member.manifest, told);
  return [
    ...(isMoved
      ? [{ file: `${member.folder}/package.json`, text: prettyJson(member.manifest) }]
      : []),
    ...(told.length > 0 ? [{ file: changelog, text: entry() }] : []),
  ];
}

/**
 * Returns a group's ledger after the release. If nothing in it changes, that is the same object, so
 * an upstream release that changes no CRD does not rewrite the file.
 */
function nextLedger(
  catalog: Catalog,
  group: string,
  ledger: Ledger | undefined,
  members: readonly Package[],
  digests: ReadonlyMap<string, Digest>,
): Ledger {
  const current = members.map(({ name, manifest }) => [
    name,
    { version: manifest.version, digest: digests.get(name) },
  ]);
  const gone = mapValues(ledger?.packages ?? {}, (last): Released => ({ ...last, dropped: true }));
  const packages = { ...gone, ...Object.fromEntries(current) };
  const inputs = inputsDigest(members);
  if (ledger?.inputs === inputs && JSON.stringify(ledger.packages) === JSON.stringify(packages))
    return ledger;
  const locks = Object.fromEntries(members.length > 0 ? locksFor(catalog, group) : []);
  return { format: 1, scope: catalog.settings.scope, group, inputs, packages, locks };
}
