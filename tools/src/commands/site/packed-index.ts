// The search index as the browser gets it. Most of an entry follows from its kind and group, so
// only the exceptions are sent. The browser runs this too.
import { groupBy } from "../../base/json.js";
import type { SearchEntry } from "../../checkout/packages/index.js";

/** The entries, by project and group. */
export interface PackedIndex {
  readonly scope: string;
  readonly groups: readonly (readonly [project: string, group: string, ...kinds: PackedKind[]])[];
}

type PackedKind = readonly [kind: string, versions: string, exceptions?: Partial<SearchEntry>];

/** What an entry is guessed from. */
type Known = Pick<SearchEntry, "project" | "group" | "kind" | "versions">;

/** Packs entries. A wrong guess costs only bytes, since the right value is then an exception. */
export function packIndex(entries: readonly SearchEntry[]): PackedIndex {
  const scope = entries[0]?.usage.package.split("/")[0] ?? "";
  const packKind = (entry: SearchEntry): PackedKind => {
    const guessed: Record<string, unknown> = { ...guessEntry(scope, entry) };
    const exceptions = Object.entries(entry).filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(guessed[key]),
    );
    const known = [entry.kind, entry.versions.join()] as const;
    return exceptions.length > 0 ? [...known, Object.fromEntries(exceptions)] : known;
  };
  const groups = [...groupBy(entries, ({ project }) => project)].flatMap(([project, own]) =>
    [...groupBy(own, ({ group }) => group)].map(
      ([group, kinds]) => [project, group, ...kinds.map(packKind)] as const,
    ),
  );
  return { scope, groups };
}

/** Returns the entries that were packed, though in another order. */
export function unpackIndex({ scope, groups }: PackedIndex): SearchEntry[] {
  return groups.flatMap(([project, group, ...kinds]) =>
    kinds.map(([kind, versions, exceptions]) => ({
      ...guessEntry(scope, { project, group, kind, versions: versions.split(",") }),
      ...exceptions,
    })),
  );
}

function guessEntry(scope: string, { project, group, kind, versions }: Known): SearchEntry {
  const name = `${scope}/${group.replaceAll(".", "-")}`;
  const module = `${name}/${versions[0]}`;
  const usage = { package: name, module, exportName: kind, private: false };
  return { kind, plural: guessPlural(kind), shortNames: [], group, versions, project, usage };
}

function guessPlural(kind: string): string {
  const singular = kind.toLowerCase();
  if (/[^aeiou]y$/.test(singular)) return `${singular.slice(0, -1)}ies`;
  if (/(ss|us|x|ch|sh)$/.test(singular)) return `${singular}es`;
  return singular.endsWith("s") ? singular : `${singular}s`;
}
