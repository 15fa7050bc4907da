import { count } from "../../terminal/index.js";
import type { Report, Skipped } from "../report.js";

/** Says which kind has no schema, and what to do about it. */
export function describeSkipped({ apiVersion, kind, objects, advice }: Skipped): string {
  return `No schema for ${apiVersion} ${kind} (${count(objects, "object")}). ${advice}`;
}

/** Returns the lines that end a run: what was not checked, the counts, and what to install. */
export function summaryOf(report: Report): string[] {
  const { valid, invalid, skipped, other } = report.objects;
  const { objects: leftOut, values } = report.unchecked;
  const kinds = [...report.skipped.values()];
  const missing = [...kinds.flatMap(({ install }) => install ?? []), ...report.builtInPackages];
  const packages = [...new Set(missing)].sort();
  const parts = [
    `${valid} valid`,
    `${invalid} invalid`,
    skipped > 0 && `${skipped} skipped for want of a schema`,
    other > 0 && `${other} not custom resources`,
    leftOut > 0 && `${leftOut} left out`,
  ];
  const total = valid + invalid + skipped + other + leftOut;
  const lines = [
    ...kinds.map(describeSkipped),
    values > 0 && `Unchecked, being encrypted or holding a variable: ${count(values, "value")}.`,
    report.mayNeedVariables && "If Flux fills in the variables of these files, pass --variables.",
    `${count(total, "object")}: ${parts.filter(Boolean).join(", ")}.`,
    valid + invalid === 0 && "Nothing was checked against a schema.",
    packages.length > 0 &&
      `To check the rest, pass --fetch, or run: npm install --save-dev ${packages.join(" ")}`,
  ];
  return lines.filter((line) => line !== false);
}
