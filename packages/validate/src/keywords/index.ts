// OpenAPI's keywords, as kube-openapi applies them.
import type { SchemaNode } from "@crds/core";
import type { Walk } from "../issue.js";
import { listCheck, objectCheck } from "./containers.js";
import { enumCheck } from "./enum.js";
import { junctorChecks } from "./junctors.js";
import { numberCheck } from "./numbers.js";
import { formatCheck, stringCheck } from "./strings.js";
import { typeCheck } from "./type.js";

/** Checks a value, and adds its issues to the walk. A check passes over values of a type that it is not about. */
export type Check = (value: unknown, walk: Walk) => void;

/** Gives the check of a junctor's branch, and of all below it. */
export type BranchCheck = (branch: SchemaNode) => Check;

/** The checks that a node's keywords make of a value itself, and not of its fields or items. */
export function checksOf(node: SchemaNode, branchCheck: BranchCheck): Check[] {
  return [
    typeCheck(node),
    ...junctorChecks(node, branchCheck),
    stringCheck(node),
    formatCheck(node),
    numberCheck(node),
    listCheck(node),
    enumCheck(node),
    objectCheck(node),
  ].filter((check) => check !== undefined);
}
