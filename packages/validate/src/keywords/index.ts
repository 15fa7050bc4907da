// OpenAPI's keywords, as kube-openapi applies them:
// https://github.com/kubernetes/kube-openapi/tree/master/pkg/validation/validate
import type { SchemaNode } from "@crds/core";
import type { Walk } from "../issue.js";
import { createListCheck, createObjectCheck, createRequiredCheck } from "./containers.js";
import { createEnumCheck } from "./enum.js";
import { createJunctorChecks } from "./junctors.js";
import { createNumberCheck } from "./numbers.js";
import { createRangeCheck } from "./ranges.js";
import { createFormatCheck, createStringCheck } from "./strings.js";
import { createTypeCheck } from "./type.js";

/** Checks a value, and adds its issues to the walk. A check ignores types it does not apply to. */
export type Check = (value: unknown, walk: Walk) => void;

/** Returns the check for one branch of a junctor, including everything below that branch. */
export type BranchCheck = (branch: SchemaNode) => Check;

/** The checks of a value itself. They do not cover its fields or items. */
export interface Checks {
  /** All checks, in the server's order. */
  readonly checks: readonly Check[];
  /** The checks that remain once a value is known to have the right type and required fields. */
  readonly constraints: readonly Check[];
}

/** Most nodes have no constraints. One shared list stays in the processor's cache. */
const noChecks: readonly Check[] = [];

/** Builds a node's checks. */
export function createChecks(node: SchemaNode, branchCheck: BranchCheck): Checks {
  const type = createTypeCheck(node);
  const required = createRequiredCheck(node);
  const checks = [
    type,
    ...createJunctorChecks(node, branchCheck),
    createStringCheck(node),
    createFormatCheck(node),
    createRangeCheck(node),
    createNumberCheck(node),
    createListCheck(node),
    createEnumCheck(node),
    required,
    createObjectCheck(node),
  ].filter((check) => check !== undefined);
  const constraints = checks.filter((check) => check !== type && check !== required);
  return { checks, constraints: constraints.length > 0 ? constraints : noChecks };
}
