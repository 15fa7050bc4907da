// allOf, anyOf, oneOf and not. The server gives their issues no path, and adds those of the likeliest branch.
import type { SchemaNode } from "@crds/core";
import { formatOf } from "../formats/index.js";
import { type Issue, issueAt, pathOf, type Walk } from "../issue.js";
import { isObject, own } from "../json.js";
import type { BranchCheck, Check } from "./index.js";
import { typeCheck } from "./type.js";

/** A branch, and what it found wrong with a value. */
interface Attempt {
  readonly branch: SchemaNode;
  readonly issues: Issue[];
}

/** The checks of a node's junctors. A null passes them all. */
export function junctorChecks(
  { anyOf, oneOf, allOf, not }: SchemaNode,
  checkOf: BranchCheck,
): Check[] {
  const junctor = (
    branches: readonly SchemaNode[],
    name: Junctor,
    flaw: (passed: number) => string | false,
  ): Check => {
    return (value, walk) => {
      if (value === null) return;
      const attempts = attempt(branches, value, walk, checkOf);
      const message = flaw(attempts.filter(passes).length);
      if (!message) return;
      walk.issues.push(
        issueAt(
          walk.keys,
          "FieldValueInvalid",
          `${pathOf(walk.keys) || "the object"} ${message}`,
          "",
        ),
      );
      for (const { issues } of counted(name, attempts, value, checkOf))
        for (const issue of issues) walk.issues.push(issue);
    };
  };
  return [
    anyOf &&
      junctor(
        anyOf,
        "anyOf",
        (passed) => passed === 0 && "must match at least one schema of its anyOf",
      ),
    oneOf &&
      junctor(
        oneOf,
        "oneOf",
        (passed) => passed !== 1 && `must match exactly one schema of its oneOf, not ${passed}`,
      ),
    allOf &&
      junctor(
        allOf,
        "allOf",
        (passed) => passed < allOf.length && "must match every schema of its allOf",
      ),
    not &&
      junctor([not], "not", (passed) => passed === 1 && "must not match the schema of its not"),
  ].filter((check) => check !== undefined);
}

type Junctor = "anyOf" | "oneOf" | "allOf" | "not";

const passes = ({ issues }: Attempt): boolean => issues.length === 0;

function attempt(
  branches: readonly SchemaNode[],
  value: unknown,
  walk: Walk,
  checkOf: BranchCheck,
): Attempt[] {
  return branches.map((branch) => {
    const issues: Issue[] = [];
    checkOf(branch)(value, {
      keys: walk.keys,
      issues,
      unchecked: walk.unchecked,
      isUnchanged: undefined,
    });
    return { branch, issues };
  });
}

/** The attempts whose results the server keeps. */
function counted(
  name: Junctor,
  attempts: Attempt[],
  value: unknown,
  checkOf: BranchCheck,
): Attempt[] {
  if (name === "allOf") return attempts;
  const passed = attempts.filter(passes);
  if (name === "not" || (name === "oneOf" && passed.length > 1)) return [];
  if (passed.length > 0) return passed.slice(0, 1);
  const scores = attempts.map(({ branch }) => score(branch, value, checkOf));
  return attempts.slice(scores.indexOf(Math.max(...scores))).slice(0, 1);
}

/** kube-openapi's measure of how far a value got in a branch: about a point for each validator that it ran. */
function score(node: SchemaNode | undefined, value: unknown, checkOf: BranchCheck): number {
  if (!node) return 0;
  const quiet: Walk = { keys: [], issues: [], unchecked: [], isUnchanged: undefined };
  if (value === null) return node.type ? 0 : 1;
  let points = 4;
  if (node.type || formatOf(node)) {
    typeCheck(node)?.(value, quiet);
    points += quiet.issues.length === 0 ? 2 : 1;
  }
  if (typeof value === "string") points += formatOf(node) ? 2 : 1;
  if (typeof value === "number") points += 2;
  if (Array.isArray(value))
    points += value.reduce((sum, item) => sum + score(node.items, item, checkOf), 2);
  if (isObject(value)) {
    points += Object.keys(value).reduce(
      (sum, key) => sum + score(own(node.properties, key), value[key], checkOf),
      1,
    );
  }
  for (const name of ["anyOf", "oneOf", "allOf"] as const) {
    const attempts = attempt(node[name] ?? [], value, quiet, checkOf);
    for (const { branch } of counted(name, attempts, value, checkOf))
      points += score(branch, value, checkOf);
  }
  return points;
}
