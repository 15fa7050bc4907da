// Prints a diff, with each risk beside the change to the same field.
import { groupBy } from "../../base/json.js";
import { type Change, type Diff, effectLabels, type Risk } from "../../stages/diff/index.js";
import { count } from "../terminal/index.js";

const titleOf = ({ group, version }: Change | Risk): string =>
  version ? `${group}/${version}` : group;
const subjectOf = (item: Change | Risk): string => `${titleOf(item)} ${item.kind} ${item.path}`;

/** Formats the output of `--json`. */
export function formatJson({ bump, changes }: Diff, risks: readonly Risk[]): string {
  return JSON.stringify({ bump, changes, unsafe: risks.length > 0, risks }, null, 2);
}

/** Formats the changes under their versions. A risk that belongs to no change comes first. */
export function formatText({ bump, changes }: Diff, risks: readonly Risk[]): string {
  const lastChanges = new Map(changes.map((change) => [subjectOf(change), change]));
  const risksBySubject = groupBy(risks, subjectOf);
  const items = [
    ...risks.filter((risk) => !lastChanges.has(subjectOf(risk))),
    ...changes.flatMap((change) => {
      const subject = subjectOf(change);
      const isLast = lastChanges.get(subject) === change;
      return [change, ...(isLast ? (risksBySubject.get(subject) ?? []) : [])];
    }),
  ];
  const lines = [...groupBy(items, titleOf)].flatMap(([title, section]) => [
    title,
    ...section.map(formatItem),
    "",
  ]);
  const upgrade = risks.length > 0 ? `unsafe (${count(risks.length, "risk")})` : "safe";
  const summary = [`Upgrade: ${upgrade}`, `Bump: ${bump} (${count(changes.length, "change")})`];
  return [...lines, ...summary].join("\n");
}

function formatItem(item: Change | Risk): string {
  return "bump" in item
    ? `  ${item.bump}  ${item.message}`
    : `  unsafe (${effectLabels[item.effect]})  ${item.message}`;
}
