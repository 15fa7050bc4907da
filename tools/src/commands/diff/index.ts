import { type Command, Option } from "commander";
import { groupBy } from "../../base/json.js";
import { type Bump, bumps, type Diff } from "../../stages/diff/change.js";
import { count, print } from "../terminal/output.js";

/** Adds `crds diff`. */
export function registerDiff(program: Command): void {
  program
    .command("diff")
    .summary("tell whether new CRDs break the users of the old ones")
    .description(
      "Compare two files or folders of CRDs, and name the semver bump that their types need.",
    )
    .argument("<old>", "a file or folder of CRDs, or - for standard input")
    .argument("<new>", "the same, as it is now")
    .option("--json", "print { bump, changes }")
    .addOption(
      new Option("--fail-on <bump>", "exit with 1 at this bump or a greater one").choices(
        bumps.slice(1),
      ),
    )
    .addHelpText(
      "after",
      "\nExample:\n  crds diff released/crds.yaml config/crd/bases --fail-on major",
    )
    .action(
      async (
        before: string,
        after: string,
        { json, failOn }: { json?: boolean; failOn?: Bump },
      ) => {
        const { diffInputs } = await import("./compare.js");
        const diff = await diffInputs(before, after);
        print(json ? JSON.stringify(diff, null, 2) : format(diff));
        if (failOn && bumps.indexOf(diff.bump) >= bumps.indexOf(failOn)) process.exitCode = 1;
      },
    );
}

function format({ bump, changes }: Diff): string {
  const sections = groupBy(changes, ({ group, version }) =>
    version ? `${group}/${version}` : group,
  );
  const lines = [...sections].flatMap(([title, members]) => [
    title,
    ...members.map((change) => `  ${change.bump}  ${change.message}`),
    "",
  ]);
  return [...lines, `Bump: ${bump} (${count(changes.length, "change")})`].join("\n");
}
