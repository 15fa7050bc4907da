import { groupBy } from "../../base/json.js";
import { Problem } from "../../base/problem.js";
import { folderOf } from "./packages.js";

/** A version with one of these names would hide a module of its group package. */
const modules = new Set(["crds", "schemas"]);
const npmNameLength = 214;

/** Finds the groups whose packages cannot be named, each with the reason. */
export function findNamingProblems(
  scope: string,
  groups: readonly { readonly group: string; readonly versions: readonly string[] }[],
): Map<string, Problem> {
  const problems = new Map<string, Problem>();
  const refuse = (group: string, reason: string): void => {
    problems.set(group, new Problem(group, reason, "Exclude its CRDs in their source file."));
  };

  const packages = groups.flatMap(({ group, versions }) =>
    [undefined, ...versions].map((version) => ({
      group,
      version,
      name: `${scope}/${folderOf(group, version)}`,
    })),
  );
  for (const [name, claimants] of groupBy(packages, ({ name }) => name)) {
    const holders = claimants
      .map(({ group, version }) => (version ? `${group}/${version}` : group))
      .join(" and ");
    for (const { group, version } of claimants) {
      if (claimants.length > 1) {
        refuse(group, `${holders} would both be the package ${name}`);
      } else if (name.length > npmNameLength) {
        refuse(group, `npm allows ${npmNameLength} characters in a package's name`);
      } else if (version && modules.has(version)) {
        refuse(group, `a version called ${version} would hide that module`);
      }
    }
  }
  return problems;
}
