import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Problem } from "../../base/problem.js";
import { type Fetched, type Files, pick, type Wanted } from "./files.js";
import { type GitCall, gitLocal, gitRemote } from "./git-command.js";
import { sizeGuard } from "./limits.js";
import { gitDirInMirror } from "./mirror.js";

/** A repository's commits, by the name of each tag and branch. */
export interface Refs {
  readonly tags: ReadonlyMap<string, string>;
  readonly branches: ReadonlyMap<string, string>;
}

type Clone = Pick<GitCall, "repository" | "gitDir">;

const fetchArgs = [
  "fetch",
  "--quiet",
  "--no-tags",
  "--no-write-fetch-head",
  "--no-recurse-submodules",
  "--stdin",
];
const linkMode = "120000";

/** Lists tags and branches, with one request and no download. */
export async function listRefs(repository: string): Promise<Refs> {
  const args = ["ls-remote", "--tags", "--heads", "origin"];
  const listing = await inEmptyClone(repository, (clone) => gitRemote({ ...clone, args }));
  const refs = { tags: new Map<string, string>(), branches: new Map<string, string>() };
  // An annotated tag is listed twice. The later line, which ends in ^{}, has the commit.
  const lines = listing
    .toString()
    .matchAll(/^(\w+)\trefs\/(tags|heads)\/(\w[\w.+@/-]*)(?:\^\{\})?$/gm);
  for (const [, commit = "", kind, name = ""] of lines) {
    refs[kind === "tags" ? "tags" : "branches"].set(name, commit);
  }
  return refs;
}

/**
 * Fetches a commit without its blobs, and then the wanted blobs in one batch. A mirror that is a
 * folder is read in place.
 */
export function fetchCommit(repository: string, commit: string, wanted: Wanted): Promise<Fetched> {
  const gitDir = gitDirInMirror(repository);
  if (gitDir) return readCommit({ repository, gitDir }, commit, wanted);

  return inEmptyClone(repository, async (clone) => {
    await gitRemote({
      ...clone,
      args: [...fetchArgs, "--depth=1", "--filter=blob:none", "origin"],
      input: [commit],
    });
    const args = [...fetchArgs, "--filter=blob:none", "origin"];
    return readCommit(clone, commit, wanted, (ids) => gitRemote({ ...clone, args, input: ids }));
  });
}

async function readCommit(
  clone: Clone,
  commit: string,
  wanted: Wanted,
  fetchBlobs?: (ids: string[]) => Promise<unknown>,
): Promise<Fetched> {
  const lsTree = [
    "--literal-pathspecs",
    "ls-tree",
    "-r",
    "-z",
    "--end-of-options",
    commit,
    ...(wanted.within ?? []),
  ];
  const lines = (await gitLocal({ ...clone, args: lsTree }))
    .toString()
    .matchAll(/(\d+) (\w+) (\w+)\t([^\0]+)\0/g);
  const entries = [...lines].flatMap(([, mode, type, id = "", path = ""]) =>
    type === "blob" ? { mode, id, path } : [],
  );

  const chosen = entries.filter(({ path }) => wanted.crds(path) || wanted.licenses(path));
  const regular = chosen.filter(({ mode }) => mode !== linkMode);
  if (regular.length > 0) await fetchBlobs?.([...new Set(regular.map(({ id }) => id))]);
  const blobs = await readBlobs(clone, regular);

  const files = new Map(chosen.map(({ path }) => [path, blobs.get(path) ?? Buffer.alloc(0)]));
  const listing = entries.map(({ path }) => path);
  return { crds: pick(files, wanted.crds), licenses: pick(files, wanted.licenses), listing };
}

async function readBlobs(clone: Clone, entries: { id: string; path: string }[]): Promise<Files> {
  if (entries.length === 0) return new Map();
  const input = entries.map(({ id }) => id);
  // Each blob comes as a line `<id> blob <size>`, its bytes and a newline.
  const batch = await gitLocal({ ...clone, args: ["cat-file", "--batch", "--buffer"], input });
  const files = new Map<string, Buffer>();
  const guard = sizeGuard();
  let header = 0;
  for (const { path } of entries) {
    const start = batch.indexOf("\n", header) + 1;
    const size = Number(batch.toString("latin1", header, start).split(" ")[2]);
    if (Number.isNaN(size)) {
      throw new Problem(
        path,
        "the server or the mirror lacks this file",
        "Update the mirror, or try again later.",
      );
    }
    guard(path, size);
    files.set(path, batch.subarray(start, start + size));
    header = start + size + 1;
  }
  return files;
}

/**
 * Whether a commit is among the thousand before `descendant`. It is false if the server no longer
 * has `descendant`.
 */
export function isAncestor(
  repository: string,
  commit: string,
  descendant: string,
): Promise<boolean> {
  return inEmptyClone(repository, async (clone) => {
    try {
      await gitRemote({
        ...clone,
        args: [...fetchArgs, "--depth=1000", "--filter=tree:0", "origin"],
        input: [descendant],
      });
    } catch (error) {
      if (error instanceof Problem && error.reason.includes("not our ref")) return false;
      throw error;
    }
    const args = ["rev-list", "--stdin"];
    const history = await gitLocal({ ...clone, args, input: [descendant] });
    return history.includes(commit);
  });
}

/**
 * Runs a job in a temporary bare repository. Writing its files directly saves running `git init`,
 * and keeps the user's template hooks out.
 */
async function inEmptyClone<T>(repository: string, use: (clone: Clone) => Promise<T>): Promise<T> {
  const gitDir = mkdtempSync(join(tmpdir(), "crds-git-"));
  try {
    for (const folder of ["objects", "refs"]) mkdirSync(join(gitDir, folder));
    writeFileSync(join(gitDir, "HEAD"), "ref: refs/heads/main\n");
    writeFileSync(join(gitDir, "config"), "[core]\nrepositoryformatversion = 0\nbare = true\n");
    return await use({ repository, gitDir });
  } finally {
    rmSync(gitDir, { recursive: true, force: true });
  }
}
