import { stringify } from "yaml";
import {
  crdMatcher,
  identifyLicense,
  licenseMatcher,
  licenseTextOf,
  parseSource,
  type SourceKeys,
  scanFiles,
  statedBy,
} from "../catalog/index.js";
import {
  fetchCommit,
  fetchPinned,
  follow,
  listRefs,
  newestTag,
  patternOf,
  type Refs,
  versionIn,
} from "../fetch/index.js";
import { ignoreWarnings, Problem } from "../problem.js";
import type { Pasted } from "./address.js";
import { guessGlobs, guessTagPatterns } from "./guess.js";

type Guess = Pick<SourceKeys, "git" | "url" | "tags" | "branch" | "paths">;

/** Each guess at the releases costs a fetch. */
const tagPatternsTried = 3;

/** The text of a source file for an address: the first guess that finds CRDs. */
export async function draftSource(name: string, pasted: Pasted): Promise<string> {
  const refs = await listRefs(pasted.repository);
  const faults: Problem[] = [];
  for await (const guess of pasted.isAsset ? guessesForAsset(pasted) : guessesForPath(pasted, refs)) {
    try {
      const text = await tryGuess(name, guess);
      if (text) return text;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      faults.push(error);
    }
  }
  const reason = `no CRD was found at ${pasted.segments.join("/")}`;
  const remedy = "Give the address of the YAML file or the folder that holds them, as it is in the newest release.";
  throw faults[0] ?? new Problem(pasted.repository, reason, remedy);
}

async function* guessesForPath({ repository: git, segments }: Pasted, { tags, branches }: Refs): AsyncGenerator<Guess> {
  const splits = segments.slice(1).map((_, index) => ({
    ref: segments.slice(0, index + 1).join("/"),
    path: segments.slice(index + 1).join("/"),
  }));
  // A commit, or a branch that a mirror lacks, is not listed. Then the files tell where the path starts.
  const known = splits.findLast(({ ref }) => tags.has(ref) || branches.has(ref));
  const patterns = guessTagPatterns([...tags.keys()], known && tags.has(known.ref) ? known.ref : undefined);
  const branch = [known?.ref, "main", "master"].find((ref) => ref && branches.has(ref));

  const heads = [
    ...patterns.slice(0, tagPatternsTried).map((pattern) => ({
      follows: { tags: pattern },
      commit: tags.get(newestTag(tags.keys(), pattern) ?? ""),
    })),
    { follows: { branch }, commit: branches.get(branch ?? "") },
  ];
  for (const { follows, commit } of heads) {
    if (!commit) continue;
    const { listing } = await fetchCommit(git, commit, { crds: () => false, licenses: () => false });
    const globs = (known ? [known] : splits).map(({ path }) => guessGlobs(listing, path)).find(({ length }) => length);
    for (const glob of globs ?? []) yield { git, ...follows, paths: [glob] };
  }
}

function* guessesForAsset({ repository: git, segments }: Pasted): Generator<Guess> {
  const [tag, file = ""] = [segments.slice(0, -1).join("/"), segments.at(-1)];
  const tags = patternOf(tag) ?? tag;
  const version = versionIn(tag, tags)?.text;
  const url = `${git}/releases/download/{tag}/${version ? file.replaceAll(version, "{version}") : file}`;
  yield { url, git, tags, ...(/\.(tgz|tar\.gz)$/.test(file) && { paths: ["**/crds/**/*.{yaml,yml}"] }) };
}

async function tryGuess(name: string, guess: Guess): Promise<string | undefined> {
  const ownLicense = `LicenseRef-${name.replace(/[^a-z\d.]+/gi, "-")}`;
  const source = parseSource(name, Buffer.from(sourceText({ ...guess, license: ownLicense })));
  const pin = await follow(source, undefined, undefined, ignoreWarnings);
  const wanted = { crds: crdMatcher(source), licenses: licenseMatcher(source) };
  const fetched = await fetchPinned(".", { ...pin, stated: statedBy(source) }, wanted);
  if (scanFiles(source, fetched.crds, fetched.listing, ignoreWarnings).texts.length === 0) return undefined;

  const text = licenseTextOf(fetched.licenses);
  return sourceText({ ...guess, license: identifyLicense(text) ?? ownLicense, ...(!text && { private: true }) });
}

function sourceText(keys: SourceKeys): string {
  return `# yaml-language-server: $schema=../../source.schema.json\n${stringify(keys, { lineWidth: 0 })}`;
}
