// Trusted publishing cannot create a package. So a maintainer publishes it once, then has npm trust the workflow.
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { writeAtomically } from "../../base/files.js";
import { Problem } from "../../base/problem.js";
import { runProgram } from "../../base/process.js";

/** What npm's documentation asks for between two calls. */
const pauseMilliseconds = 2000;

/** The `<owner>/<repo>` whose release workflow npm is to trust. */
export function trustedRepository(repository: string | undefined): string {
  const name = /github\.com[/:]([\w.-]+\/[\w.-]+?)(\.git)?\/?$/.exec(repository ?? "")?.[1];
  if (name) return name;
  const reason = "npm must be told which GitHub repository to trust";
  throw new Problem("catalog/settings.yaml", reason, "Set `repository` to its address.");
}

/** Notes packages before they are published, so that a kill cannot leave one published and forgotten. */
export function noteUntrusted(root: string, names: readonly string[]): void {
  for (const name of names) writeAtomically(noteOf(root, name), "");
}

/** Has npm trust the release workflow with each noted package that is now published. It stops at the first failure. */
export async function trustWorkflow(
  root: string,
  repository: string,
  registry: string,
  published: readonly string[],
): Promise<Problem[]> {
  const names = published.filter((name) => existsSync(noteOf(root, name)));
  for (const [index, name] of names.entries()) {
    if (index > 0) await sleep(pauseMilliseconds);
    const workflow = [
      "--repository",
      repository,
      "--file",
      "release.yml",
      "--environment",
      "npm",
      "--allow-publish",
    ];
    const args = ["trust", "github", name, ...workflow, "--yes", `--registry=${registry}`];
    if (!(await runProgram("npm", args, { cwd: root, interactive: true })).ok) {
      const remedy = `Run the command again to go on from here. If it is trusted already, first remove ${noteOf(".", name)}.`;
      return [
        new Problem(name, `\`npm trust\` failed, with ${names.length - index} left to do`, remedy),
      ];
    }
    rmSync(noteOf(root, name));
  }
  return [];
}

/** An empty file, there for as long as a package is yet to be trusted. */
function noteOf(root: string, name: string): string {
  return join(root, ".cache/release/untrusted", name);
}
