import { groupBy } from "../../base/json.js";
import { ignoreWarnings } from "../../base/problem.js";
import { type Bump, bumps, type Diff, diffCrds, type StatedCrd } from "../../stages/diff/index.js";
import { toCrd } from "../../stages/read/index.js";
import { distinctCrdsAt } from "../inputs/index.js";
import { count, print } from "../terminal/index.js";

interface Flags {
  readonly json?: boolean;
  readonly failOn?: Bump;
}

/** Runs `crds diff`. */
export async function run(before: string, after: string, { json, failOn }: Flags): Promise<void> {
  const diff = diffCrds(await readInput(before), await readInput(after));
  print(json ? JSON.stringify(diff, null, 2) : formatDiff(diff));
  if (failOn && bumps.indexOf(diff.bump) >= bumps.indexOf(failOn)) process.exitCode = 1;
}

/** Reads one side. Finding no CRD is an error, so a wrong path never looks like a removal. */
async function readInput(input: string): Promise<StatedCrd[]> {
  const crds = await distinctCrdsAt([input]);
  return crds.map((found) => ({ crd: toCrd(found, ignoreWarnings) }));
}

function formatDiff({ bump, changes }: Diff): string {
  const sections = groupBy(changes, ({ group, version }) =>
    version ? `${group}/${version}` : group,
  );
  const lines = [...sections].flatMap(([title, items]) => [
    title,
    ...items.map((change) => `  ${change.bump}  ${change.message}`),
    "",
  ]);
  return [...lines, `Bump: ${bump} (${count(changes.length, "change")})`].join("\n");
}
