// The search index as the browser gets it. Most of an entry follows from its kind and group, so
// only the exceptions are sent. The browser runs this too.
import { groupBy } from "../../base/json.js";
import type { SearchEntry } from "../../checkout/packages/index.js";

/**
 * The entries, by project and group. `versions` and `shortNames` have a word for each kind, in the
 * same order: values of one sort compress far better side by side.
 */
export interface PackedIndex {
  readonly scope: string;
  readonly groups: readonly (readonly [project: string, group: string, kinds: string])[];
  readonly versions: string;
  /** A `*` stands for the kind in lower case, which many short names hold. */
  readonly shortNames: string;
  readonly exceptions: Readonly<Record<number, Partial<SearchEntry>>>;
}

/** What an entry is guessed from. */
type Known = Pick<SearchEntry, "project" | "group" | "kind" | "versions" | "shortNames">;

/** Packs entries. A wrong guess costs only bytes, since the right value is then an exception. */
export function packIndex(entries: readonly SearchEntry[]): PackedIndex {
  const groups = [...groupBy(entries, ({ project }) => project)].flatMap(([project, own]) =>
    [...groupBy(own, ({ group }) => group)].map(([group, kinds]) => ({ project, group, kinds })),
  );
  const ordered = groups.flatMap(({ kinds }) => kinds);
  const known: PackedIndex = {
    scope: entries[0]?.usage.package.split("/")[0] ?? "",
    groups: groups.map(({ project, group, kinds }) => [
      project,
      group,
      kinds.map(({ kind }) => kind).join(),
    ]),
    versions: ordered.map(({ versions }) => versions.join()).join(" "),
    shortNames: ordered
      .map(({ kind, shortNames }) => shortNames.join().replaceAll(kind.toLowerCase(), "*"))
      .join(" "),
    exceptions: {},
  };

  const guesses = unpackIndex(known);
  const exceptions = ordered.flatMap((entry, index) => {
    const guessed: Record<string, unknown> = { ...guesses[index] };
    const wrong = Object.entries(entry).filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(guessed[key]),
    );
    return wrong.length > 0 ? [[index, Object.fromEntries(wrong)]] : [];
  });
  return { ...known, exceptions: Object.fromEntries(exceptions) };
}

/** Returns the entries that were packed, though in another order. */
export function unpackIndex(packed: PackedIndex): SearchEntry[] {
  const split = (list = ""): string[] => (list ? list.split(",") : []);
  const [allVersions, allShortNames] = [packed.versions.split(" "), packed.shortNames.split(" ")];
  return packed.groups
    .flatMap(([project, group, kinds]) => split(kinds).map((kind) => ({ project, group, kind })))
    .map(({ project, group, kind }, index) => {
      const versions = split(allVersions[index]);
      const shortNames = split(allShortNames[index]?.replaceAll("*", kind.toLowerCase()));
      const guessed = guessEntry(packed.scope, { project, group, kind, versions, shortNames });
      return Object.assign(guessed, packed.exceptions[index]);
    });
}

function guessEntry(scope: string, known: Known): SearchEntry {
  const { project, group, kind, versions, shortNames } = known;
  const name = `${scope}/${group.replaceAll(".", "-")}`;
  const module = `${name}/${versions[0]}`;
  const usage = { package: name, module, exportName: kind, private: false };
  return { kind, plural: guessPlural(kind), shortNames, group, versions, project, usage };
}

function guessPlural(kind: string): string {
  const singular = kind.toLowerCase();
  if (/[^aeiou]y$/.test(singular)) return `${singular.slice(0, -1)}ies`;
  if (/(ss|us|x|ch|sh)$/.test(singular)) return `${singular}es`;
  return singular.endsWith("s") ? singular : `${singular}s`;
}
