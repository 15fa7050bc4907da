// Ranks search results. The browser runs this too, so it must not import Node's modules.
import { compare } from "../../base/json.js";
import type { SearchEntry } from "../../checkout/packages/index.js";
import { countTypos } from "./typos.js";

/** A name by which an entry is found, and the weight of a match with it. */
interface Term {
  readonly text: string;
  readonly weight: number;
  /** Whether only an exact match counts. A short name with a typo is just another short name. */
  readonly exactOnly: boolean;
}

/** How well a word fits a term, as a share of the term's weight. */
const fits = { exact: 1, prefix: 0.6, typo: 0.55, inside: 0.3 };

/** Makes a function that gives the entries which match every word of a query, the best first. */
export function searcher(entries: readonly SearchEntry[]): (query: string) => SearchEntry[] {
  const candidates = entries
    .toSorted(byProminence)
    .map((entry) => ({ entry, own: ownTerms(entry), shared: sharedTerms(entry) }));
  const texts = new Set(
    candidates.flatMap(({ own, shared }) => [...own, ...shared].map(({ text }) => text)),
  );

  /** Scores a word against each candidate's best term. */
  const scoresOf = (word: string): number[] => {
    // A word that matches some name exactly is not treated as a typo of another.
    const allowsTypos = !texts.has(word);
    const matches = new Map<string, number>();
    for (const text of texts) {
      const fit = fitOf(word, text, allowsTypos);
      if (fit > 0) matches.set(text, fit);
    }
    const scoreOf = ({ text, weight, exactOnly }: Term): number =>
      exactOnly && text !== word ? 0 : weight * (matches.get(text) ?? 0);
    const bestOf = (all: Term[]): number =>
      all.reduce((best, term) => Math.max(best, scoreOf(term)), 0);
    return candidates.map(({ own, shared }) => {
      const [ofKind, ofShared] = [bestOf(own), bestOf(shared)];
      // For "gateway", GatewayClass comes before the other kinds of a group with that name.
      return ofKind >= ofShared ? ofKind : ofShared + ofKind / 100;
    });
  };

  const rank = (words: string[]): SearchEntry[] => {
    if (words.length === 0) return [];
    const byWord = words.map(scoresOf);
    // Try the words joined too, since "http route" and "cert manager" are each one name.
    const joined = words.length > 1 ? scoresOf(words.join("")) : [];
    return candidates
      .map(({ entry }, index) => {
        const scores = byWord.map((all) => all[index] ?? 0);
        const mean = scores.includes(0)
          ? 0
          : scores.reduce((sum, score) => sum + score) / scores.length;
        return { entry, score: Math.max(mean, joined[index] ?? 0) };
      })
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score)
      .map(({ entry }) => entry);
  };

  return (query) => {
    const found = rank(wordsOf(query, /\s+/));
    // `cert-manager.io/Certificate` matches no name as a whole, so try its parts.
    return found.length > 0 ? found : rank(wordsOf(query, /[\s./,:]+/));
  };
}

function wordsOf(query: string, separator: RegExp): string[] {
  // The words may be pasted from a manifest, keys and all.
  return query
    .replace(/\b(kind|apiVersion):/g, " ")
    .split(separator)
    .map(fold)
    .filter(Boolean);
}

/** Drops case and punctuation, so that `argo-cd` matches `ArgoCD` and a group matches its slug. */
function fold(text: string): string {
  return text.toLowerCase().replace(/[^a-z\d\x80-\uFFFF]/g, "");
}

function terms(weight: number, texts: readonly string[], exactOnly = false): Term[] {
  return texts.map((text) => ({ text: fold(text), weight, exactOnly }));
}

/** Returns the names of the kind itself. */
function ownTerms({ kind, plural, shortNames, group }: SearchEntry): Term[] {
  return [
    ...terms(100, [kind, plural]),
    ...terms(90, [...shortNames, `${plural}.${group}`, `${kind}.${group}`], true),
    ...terms(50, kind.match(/[A-Z]+(?![a-z])\d*|[A-Z]?[a-z\d]+/g) ?? []),
  ];
}

/** Returns the names that a kind shares with the rest of its group or project. */
function sharedTerms({ group, versions, project, usage }: SearchEntry): Term[] {
  return [
    ...terms(70, [group, project]),
    ...terms(
      70,
      [...versions.map((version) => `${group}/${version}`), usage.package, usage.module],
      true,
    ),
    ...terms(62, [...group.split("."), ...project.split("/")]),
    ...terms(50, `${group}/${project}`.split(/[-./_]/)),
    ...terms(30, versions, true),
  ];
}

function fitOf(word: string, text: string, allowsTypos: boolean): number {
  if (text === word) return fits.exact;
  // Of two names that hold the word, the shorter is nearer to it.
  const nearness = 0.8 + (0.2 * word.length) / text.length;
  if (text.startsWith(word)) return fits.prefix * nearness;
  const typos = allowsTypos ? countTypos(word, text) : undefined;
  if (typos) return fits.typo - (typos - 1) / 10;
  return word.length > 2 && text.includes(word) ? fits.inside * nearness : 0;
}

/**
 * Settles ties, as between the many kinds called Certificate. The catalog knows nothing of
 * popularity, but a project's main API tends to have a short group and a stable version.
 */
function byProminence(a: SearchEntry, b: SearchEntry): number {
  return (
    Number(a.usage.private) - Number(b.usage.private) ||
    obscurityOf(a) - obscurityOf(b) ||
    compare(a.group, b.group) ||
    compare(a.kind, b.kind)
  );
}

function obscurityOf({ group, versions: [preferred = ""] }: SearchEntry): number {
  const labels = group.replace(/\.(x-)?k8s\.io$/, "").split(".").length;
  if (preferred.includes("alpha")) return labels + 1.2;
  return preferred.includes("beta") ? labels + 0.6 : labels;
}
