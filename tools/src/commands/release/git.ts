// Records a release in git: one commit, and a tag for each published version.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { git } from "../../base/git.js";
import { Problem } from "../../base/problem.js";
import { runProgram } from "../../base/process.js";

const messageFlags = [
  "-m",
  "Version packages",
  "-m",
  "Applies the pending changesets, and records what is released.",
];

/** Commits any changes under these paths, so that tags point at what was published. */
export async function commit(root: string, paths: readonly string[]): Promise<void> {
  const changed: string[] = [];
  for (const path of paths) {
    if (existsSync(join(root, path)) && (await git(root, ["status", "--porcelain", "--", path]))) {
      changed.push(path);
    }
  }
  if (changed.length === 0) return;
  const hasIdentity = (await runProgram("git", ["var", "GIT_COMMITTER_IDENT"], { cwd: root })).ok;
  const identity = hasIdentity ? [] : ["-c", "user.name=crds release", "-c", "user.email="];
  await git(root, ["add", "--all", "--", ...changed]);
  await git(root, [...identity, "commit", "--quiet", ...messageFlags, "--", ...changed]);
}

/** Puts the tags that do not exist yet on the current commit, all or none. */
export async function tag(root: string, tags: readonly string[]): Promise<void> {
  const existing = new Set((await git(root, ["tag", "--list"])).split("\n"));
  const commands = tags
    .filter((name) => !existing.has(name))
    .map((name) => `create refs/tags/${name} HEAD\n`);
  if (commands.length > 0) await git(root, ["update-ref", "--stdin"], commands.join(""));
}

/**
 * Pushes the current branch to `origin`. A later job of a workflow runs on a detached commit, which
 * must have been pushed already.
 */
export async function pushBranch(root: string): Promise<void> {
  if (await git(root, ["branch", "--show-current"])) {
    await git(root, ["push", "--quiet", "origin", "HEAD"]);
  } else if (!(await git(root, ["branch", "--remotes", "--contains", "HEAD"]))) {
    throw new Problem(
      root,
      "this commit is on no branch, so it cannot be pushed",
      "Release from a branch.",
    );
  }
}

/** Pushes the tags of a scope's packages to `origin`. */
export async function pushTags(root: string, scope: string): Promise<void> {
  await git(root, ["push", "--quiet", "origin", `refs/tags/${scope}/*:refs/tags/${scope}/*`]);
}
