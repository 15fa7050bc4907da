import type { Command } from "commander";
import { type Bump, bumps, byGravity, diffCrds, findRisks } from "../../stages/diff/index.js";
import { copiesInCluster, distinctCrdsAt } from "../inputs/index.js";
import { print } from "../terminal/index.js";
import { findRefusedCrds } from "./refused.js";
import { formatJson, formatText } from "./report.js";
import { asInstalled } from "./sides.js";

interface Flags {
  readonly json?: boolean;
  readonly failOn?: readonly (Bump | "unsafe")[];
  readonly cluster?: boolean;
  readonly context?: string;
  readonly kubernetes?: string;
}

/** Runs `crds diff`. */
export async function run(
  first: string,
  second: string | undefined,
  { json, failOn = [], cluster, context, kubernetes }: Flags,
  command: Command,
): Promise<void> {
  const usesCluster = cluster === true || context !== undefined;
  if (usesCluster === (second !== undefined)) {
    command.error("error: name the old and the new CRDs, or pass --cluster and only the new ones");
  }
  if (kubernetes !== undefined && !/^v?1\.\d+(\.\d+)?$/.test(kubernetes)) {
    command.error(`error: --kubernetes takes a version such as 1.36, not ${kubernetes}`);
  }
  // Finding no CRD in an input is an error, so a wrong path never looks like a removal.
  const given = await distinctCrdsAt([first]);
  const news = second === undefined ? given : await distinctCrdsAt([second]);
  const olds = usesCluster ? await copiesInCluster(news, context) : given;

  const [before, after] = asInstalled(olds, news);
  const diff = diffCrds(before, after);
  const refused = findRefusedCrds(olds, news, kubernetes);
  const risks = byGravity([...findRisks(before, after), ...refused]);
  print(json ? formatJson(diff, risks) : formatText(diff, risks));

  const isReached = (level: Bump | "unsafe"): boolean =>
    level === "unsafe" ? risks.length > 0 : bumps.indexOf(diff.bump) >= bumps.indexOf(level);
  if (failOn.some(isReached)) process.exitCode = 1;
}
