// OpenAPI's keywords, as kube-openapi applies them. Each node becomes a function that runs only the checks it needs.
import type { SchemaNode } from "@crds/core";
import type { Walk } from "../issue.js";
import { once } from "../schema.js";
import { listCheck, objectCheck } from "./containers.js";
import { enumCheck } from "./enum.js";
import { junctorChecks } from "./junctors.js";
import { numberCheck } from "./numbers.js";
import { formatCheck, stringCheck } from "./strings.js";
import { typeCheck } from "./type.js";

/** Checks a value, and adds its issues to the walk. A check passes over values of a type that it is not about. */
export type Check = (value: unknown, walk: Walk) => void;

/** The check of a node and of all below it. */
export const checkOf: (node: SchemaNode) => Check = once((node: SchemaNode): Check => {
  const checks = [
    typeCheck(node),
    ...junctorChecks(node, checkOf),
    stringCheck(node),
    formatCheck(node),
    numberCheck(node),
    listCheck(node, checkOf),
    enumCheck(node),
    objectCheck(node, checkOf),
  ].filter((check) => check !== undefined);
  if (checks.length === 1) return checks[0] as Check;
  return (value, walk) => {
    for (const check of checks) check(value, walk);
  };
});
