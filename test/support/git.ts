import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync } from "node:fs";

import { join } from "node:path";
import { writeFiles } from "./run.js";

export const mitLicense = `MIT License

Copyright (c) Example

Permission is hereby granted, free of charge, to any person obtaining a copy of this software and associated
documentation files (the "Software"), to deal in the Software without restriction.
`;

/** Contents by path. `null` deletes a file or a folder. */
export type Changes = Record<string, string | Buffer | null>;

export interface Repository {
  /** The https address that the mirror serves. */
  url: string;
  /** The working tree. */
  folder: string;
  git(...args: string[]): string;
  /** Commits to the current branch, at first `main`, and returns the commit's id. */
  commit(changes?: Changes): string;
  /** Makes an annotated tag, or moves it. */
  tag(name: string): void;
  /** Commits and tags. */
  release(tag: string, changes?: Changes): string;
}

const env = {
  PATH: process.env.PATH,
  // Git for Windows takes this name too, and refuses the one in `os.devNull`.
  GIT_CONFIG_GLOBAL: "/dev/null",
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_AUTHOR_NAME: "Test",
  GIT_AUTHOR_EMAIL: "test@example.com",
  GIT_COMMITTER_NAME: "Test",
  GIT_COMMITTER_EMAIL: "test@example.com",
};

/** Makes `https://<host>/<name>` in a folder to use as `CRDS_GIT_MIRROR`. Its first commit will have an MIT LICENSE. */
export function makeRepository(mirror: string, name: string, host = "github.com"): Repository {
  const folder = join(mirror, host, `${name}.git`);
  const git = (...args: string[]) =>
    execFileSync("git", args, { cwd: folder, env, encoding: "utf8" }).trim();
  mkdirSync(folder, { recursive: true });
  git("init", "--quiet", "--template=", "--initial-branch=main");
  git("config", "uploadpack.allowFilter", "true");
  writeFiles(folder, { LICENSE: mitLicense });

  const commit = (changes: Changes = {}) => {
    for (const [path, content] of Object.entries(changes)) {
      if (content === null) rmSync(join(folder, path), { recursive: true });
      else writeFiles(folder, { [path]: content });
    }
    git("add", "--all");
    git("-c", "maintenance.auto=false", "commit", "--quiet", "--allow-empty", "--message=Change");
    return git("rev-parse", "HEAD");
  };
  const tag = (tagName: string) =>
    void git("tag", "--force", "--annotate", "--message=Release", tagName);
  const release = (tagName: string, changes?: Changes) => {
    const id = commit(changes);
    tag(tagName);
    return id;
  };
  return { url: `https://${host}/${name}`, folder, git, commit, tag, release };
}
