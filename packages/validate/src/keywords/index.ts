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

/** A node's check, and two shortcuts past it. */
export interface Compiled {
  readonly check: Check;
  readonly takesAnyString: boolean;
  /** The server checked this value when it took the CRD. */
  readonly default: unknown;
}

/** Handed to the keywords that hold schemas. */
export type Compile = (node: SchemaNode) => Compiled;

/** Compiles a node. Its fields are compiled when a value first has them. */
export const compile: Compile = once((node: SchemaNode): Compiled => {
  const type = typeCheck(node);
  const checks = [
    ...junctorChecks(node, compile),
    stringCheck(node),
    formatCheck(node),
    numberCheck(node),
    listCheck(node, compile),
    enumCheck(node),
    objectCheck(node, compile),
  ].filter((check) => check !== undefined);
  const takesAnyString = node.type === "string" && checks.length === 0;
  return { check: checks.reduce(both, type ?? (() => {})), takesAnyString, default: node.default };
});

function both(first: Check, second: Check): Check {
  return (value, walk) => {
    first(value, walk);
    second(value, walk);
  };
}
