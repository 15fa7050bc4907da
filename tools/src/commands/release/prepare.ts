// Works out what a release changes in the checkout, and changes nothing.

import { join } from "node:path";
import type { Digest } from "../../base/digest.js";
import { readIfExists } from "../../base/files.js";
import { mapValues, prettyJson } from "../../base/json.js";
import { Problem } from "../../base/problem.js";
import type { Progress } from "../../base/progress.js";
import type { Catalog } from "../../checkout/catalog/index.js";

import {
  type Changeset,
  changesetFileOf,
  type Edit,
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
  throwIfAny([...catalogProblems(catalog), ...staleGroups(catalog).map(staleProblem)]);
  const { root } = catalog;
  const all = workspacePackages(catalog);
  const ledgers = readLedgers(catalog);
  const { digests, failures } = await findContents(catalog, byGroup(all), ledgers, progress);

  const waiting = new Set(
    all.filter(({ name, slice, isPublic }) => slice && isPublic && !digests.has(name)),
  );
  const ready = all.filter((pkg) => !waiting.has(pkg));
  const changesets = changesetsFor(ready, [...waiting], readChangesets(root));
  const released = new Map(
    [...ledgers.values()].flatMap(({ packages }) => Object.entries(packages)),
  );
  throwIfAny(unannouncedChanges(ready, released, digests, changesets));

  const next = planVersions(ready, released, changesets);
  const packages = next.map(({ pkg }) => pkg).filter(({ isPublic }) => isPublic);
  const waitingGroups = byGroup([...waiting]);
  const readyGroups = byGroup(packages);
  const groups = [...new Set([...readyGroups.keys(), ...ledgers.keys()])].filter(
    (group) => !waitingGroups.has(group),
  );
  const nextLedgers = groups.map((group) =>
    nextLedger(catalog, group, ledgers.get(group), readyGroups.get(group) ?? [], digests),
  );

  const edits: Edit[] = [
    ...next.flatMap((step) => packageEdits(catalog, step)),
    ...nextLedgers.filter((ledger) => ledger !== ledgers.get(ledger.group)).map(ledgerEdit),
    ...(waiting.size === 0 ? [generatorEdit(root)] : []),
    ...[...new Set(changesets.map(({ file }) => file))].map((file) => ({ file })),
  ];
  const entries = nextLedgers.flatMap((ledger) => Object.entries(ledger.packages));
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

function throwIfAny(problems: readonly Problem[]): void {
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
  { pkg, isVersionChanged, isFirst, changesets }: NextVersion,
): Edit[] {
  const changelog = `${pkg.folder}/CHANGELOG.md`;
  const entries = isFirst ? [firstRelease(pkg, locks)] : changesets;
  const edits: Edit[] = [];
  if (isVersionChanged) {
    edits.push({ file: `${pkg.folder}/package.json`, text: prettyJson(pkg.manifest) });
  }
  if (entries.length > 0) {
    const text = withRelease(readIfExists(join(root, changelog)), pkg.manifest, entries);
    edits.push({ file: changelog, text });
  }
  return edits;
}

/**
 * Returns a group's ledger after the release. If nothing in it changes, that is the same object, so
 * an upstream release that changes no CRD does not rewrite the file.
 */
function nextLedger(
  catalog: Catalog,
  group: string,
  ledger: Ledger | undefined,
  groupPackages: readonly Package[],
  digests: ReadonlyMap<string, Digest>,
): Ledger {
  const current = groupPackages.map(({ name, manifest }) => [
    name,
    { version: manifest.version, digest: digests.get(name) },
  ]);
  const gone = mapValues(ledger?.packages ?? {}, (last): Released => ({ ...last, dropped: true }));
  const packages = { ...gone, ...Object.fromEntries(current) };
  const inputs = inputsDigest(groupPackages);
  if (ledger?.inputs === inputs && JSON.stringify(ledger.packages) === JSON.stringify(packages)) {
    return ledger;
  }
  const locks = Object.fromEntries(groupPackages.length > 0 ? locksFor(catalog, group) : []);
  return { format: 1, scope: catalog.settings.scope, group, inputs, packages, locks };
}
