// OpenAPI's keywords, as kube-openapi applies them.
import type { SchemaNode } from "@crds/core";
import type { Walk } from "../issue.js";
import { listCheck, objectCheck, requiredCheck } from "./containers.js";
import { enumCheck } from "./enum.js";
import { junctorChecks } from "./junctors.js";
import { numberCheck } from "./numbers.js";
import { formatCheck, stringCheck } from "./strings.js";
import { typeCheck } from "./type.js";

/** Checks a value, and adds its issues to the walk. A check passes over values of a type that it is not about. */
export type Check = (value: unknown, walk: Walk) => void;

/** Gives the check of a junctor's branch, and of all below it. */
export type BranchCheck = (branch: SchemaNode) => Check;

/** What a node's keywords demand of a value itself, and not of its fields or items. */
export interface Checks {
  /** All of them, in the server's order. */
  readonly checks: readonly Check[];
  /** Those left for a value that is known to have its type and its required fields. */
  readonly constraints: readonly Check[];
}

/** Builds a node's checks. */
export function checksOf(node: SchemaNode, branchCheck: BranchCheck): Checks {
  const [type, required] = [typeCheck(node), requiredCheck(node)];
  const checks = [
    type,
    ...junctorChecks(node, branchCheck),
    stringCheck(node),
    formatCheck(node),
    numberCheck(node),
    listCheck(node),
    enumCheck(node),
    required,
    objectCheck(node),
  ].filter((check) => check !== undefined);
  return { checks, constraints: checks.filter((check) => check !== type && check !== required) };
}
