// Writes a new catalog, or brings one's tools up to date.
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { readJson, writeAtomically } from "../../base/files.js";
import { git, isRepository } from "../../base/git.js";
import { Problem, type Warn } from "../../base/problem.js";
import { ownFiles } from "./own-files.js";
import { type Files, readTemplate, toolFiles } from "./template.js";

/** Files are written here first, so that a full disk or a kill leaves the folder as it was. */
const stagingName = ".crds-init";

/** The folders that an upgrade replaces whole. */
const toolFolders = ["tools/dist", "packages/core/dist"];

/** Makes a catalog in a new or empty folder, and a git repository unless it is in one. */
export async function createCatalog(folder: string, scope: string, warn: Warn): Promise<void> {
  refuseUnlessEmpty(folder);
  const template = readTemplate();
  const staging = join(folder, stagingName);
  rmSync(staging, { recursive: true, force: true });
  try {
    write(staging, new Map([...toolFiles(template), ...ownFiles(scope, template)]));
    for (const path of ["catalog/sources", "catalog/locks"]) mkdirSync(join(staging, path));
    for (const name of readdirSync(staging)) renameSync(join(staging, name), join(folder, name));
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
  if (!(await isRepository(folder))) {
    await git(folder, ["init", "--quiet", "--initial-branch=main"]);
  } else if ((await git(folder, ["rev-parse", "--show-prefix"])).trim()) {
    const reason =
      "this is inside another git repository, to which releases will commit, " +
      "and where GitHub will not find the workflows";
    warn(new Problem(folder, reason, "Run `git init -b main` in it, to make it one of its own."));
  }
}

/** Replaces the tools, the core library and the workflows of a catalog. Its own files stay. */
export function upgradeCatalog(folder: string): void {
  const tools = readJson(join(folder, "tools/package.json"), "Restore it from git.");
  if (tools?.name !== "@crds/tools" || tools.private !== true) {
    const remedy = "Name the catalog's folder, or make one with --scope.";
    throw new Problem(folder, "this is not a catalog that `crds init` made", remedy);
  }
  // These are read first, as they may be the very files that are replaced.
  const files = toolFiles(readTemplate());
  for (const path of toolFolders) rmSync(join(folder, path), { recursive: true, force: true });
  write(folder, files);
}

function refuseUnlessEmpty(folder: string): void {
  if (!existsSync(folder)) return;
  const remedy = "Name a new or empty folder.";
  if (!statSync(folder).isDirectory()) {
    throw new Problem(folder, "this is a file, where a folder is needed", remedy);
  }
  const other = readdirSync(folder).find((name) => name !== ".git" && name !== stagingName);
  if (other) throw new Problem(folder, `the folder holds ${other}`, remedy);
}

function write(folder: string, files: Files): void {
  for (const [path, content] of files) writeAtomically(join(folder, path), content);
}
