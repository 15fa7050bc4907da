// Trusted publishing cannot create a package. A maintainer publishes it once, and then tells npm to
// trust the workflow with it.
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { writeAtomically } from "../../base/files.js";
import { Problem } from "../../base/problem.js";
import { runProgram } from "../../base/process.js";

/** npm's documentation asks for this pause between two calls of `npm trust`. */
const pauseMilliseconds = 2000;

/** Returns the `<owner>/<repo>` whose release workflow npm is to trust. */
export function trustedRepository(repository: string | undefined): string {
  const name = /github\.com[/:]([\w.-]+\/[\w.-]+?)(\.git)?\/?$/.exec(repository ?? "")?.[1];
  if (name) return name;
  const reason = "npm must be told which GitHub repository to trust";
  throw new Problem("catalog/settings.yaml", reason, "Set `repository` to its address.");
}

/** Notes that packages are not trusted yet. Call it before publishing, so a kill loses none. */
export function noteUntrusted(root: string, names: readonly string[]): void {
  for (const name of names) writeAtomically(markerFileOf(root, name), "");
}

/** Runs `npm trust` for each noted package that is now published, until the first failure. */
export async function trustWorkflow(
  root: string,
  repository: string,
  registry: string,
  published: readonly string[],
): Promise<Problem[]> {
  const names = published.filter((name) => existsSync(markerFileOf(root, name)));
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
      const remedy =
        "Run the command again to go on from here. If it is trusted already, " +
        `first remove ${markerFileOf(".", name)}.`;
      return [
        new Problem(name, `\`npm trust\` failed, with ${names.length - index} left to do`, remedy),
      ];
    }
    rmSync(markerFileOf(root, name));
  }
  return [];
}

/** Returns the path of the empty file that marks a package as not trusted yet. */
function markerFileOf(root: string, name: string): string {
  return join(root, ".cache/release/untrusted", name);
}
