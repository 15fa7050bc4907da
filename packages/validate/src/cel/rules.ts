// Runs an object's `x-kubernetes-validations`.
import type { ValidationRule } from "@crds/core";
import { type Pair, pairAt } from "../correlate.js";
import { issueAt, type Key, type Reason, type Walk } from "../issue.js";
import { isObject, type JsonObject, own } from "../json.js";
import { limits } from "../limits.js";
import { PatternEngineError } from "../pattern.js";
import { bracketedPath, childOf, type Prepared } from "../prepare.js";
import { once } from "../schema.js";
import { countBytes } from "../text.js";
import { compileProgram, type Program } from "./compile.js";
import { meter, TooCostly } from "./cost.js";
import { toValue } from "./data.js";
import { Failure, optional, Unsupported, type Value } from "./values.js";

interface RuleWalk extends Walk {
  readonly root: Prepared;
  /** What is left of the object's cost limit. Below zero, no more rules run. */
  budget: number;
}

/** Runs the rules of a decoded object that has its schema's types. `pair` holds the old object, if there is one. */
export function checkRules(
  root: Prepared,
  object: JsonObject,
  pair: Pair | undefined,
  walk: Walk,
): void {
  const { keys, issues, unchecked, isUnchanged } = walk;
  visit(root, object, pair, {
    keys,
    issues,
    unchecked,
    isUnchanged,
    root,
    budget: limits.objectCost,
  });
}

function visit(schema: Prepared, data: unknown, pair: Pair | undefined, walk: RuleWalk): void {
  if (data === null) return;
  const rules = schema.node["x-kubernetes-validations"];
  if (rules) runRules(rules, schema, data, pair?.old ?? undefined, walk);
  if (Array.isArray(data) && schema.items?.hasRules) {
    for (let index = 0; index < data.length; index++)
      visitChild(schema, index, data[index], pair, walk);
  } else if (isObject(data)) {
    for (const key of schema.values?.hasRules ? Object.keys(data) : schema.withRules) {
      if (Object.hasOwn(data, key)) visitChild(schema, key, data[key], pair, walk);
    }
  }
}

function visitChild(
  parent: Prepared,
  key: Key,
  data: unknown,
  pair: Pair | undefined,
  walk: RuleWalk,
): void {
  walk.keys.push(key);
  visit(childOf(parent, key) as Prepared, data, pair && pairAt(pair, key), walk);
  walk.keys.pop();
}

const compileOrRefuse = (source: string): Program | Unsupported => {
  try {
    return compileProgram(source);
  } catch (error) {
    if (error instanceof Unsupported) return error;
    throw error;
  }
};

const programOf = once(({ rule }: ValidationRule) => compileOrRefuse(rule.trim() || "true"));
const messageProgramOf = once(({ messageExpression }: ValidationRule) =>
  compileOrRefuse(messageExpression ?? "''"),
);

function runRules(
  rules: readonly ValidationRule[],
  schema: Prepared,
  data: unknown,
  old: unknown,
  walk: RuleWalk,
): void {
  const isResource = schema.embedded || walk.keys.length === 0;
  let self: Value | undefined;
  for (const rule of rules) {
    if (walk.budget < 0) return;
    try {
      const program = programOf(rule);
      if (program instanceof Unsupported) throw program;
      if (program.usesOldSelf && old === undefined && !rule.optionalOldSelf) continue;
      self ??= toValue(schema, data, isResource);
      const oldSelf =
        old !== undefined && (program.usesOldSelf || rule.messageExpression)
          ? toValue(schema, old, isResource)
          : undefined;
      const variables = [self, rule.optionalOldSelf ? optional(oldSelf) : (oldSelf ?? null)];
      if (run(program, variables, walk) === true) continue;
      // A transition rule is never forgiven: it may be there to demand a change.
      if (program.usesOldSelf || !walk.isUnchanged?.(walk.keys))
        reportBroken(rule, schema, variables, walk);
    } catch (error) {
      if (error instanceof PatternEngineError) throw error;
      reportUnfinished(error, rule, walk);
    }
  }
}

function run({ evaluate }: Program, variables: Value[], walk: RuleWalk): Value {
  meter.spent = 0;
  let value: Value;
  try {
    value = evaluate(variables);
  } finally {
    walk.budget -= meter.spent;
  }
  if (walk.budget < 0) throw new TooCostly();
  return value;
}

const reasons = ["FieldValueForbidden", "FieldValueRequired", "FieldValueDuplicate"] as const;
const controls = { a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v" };

function reportBroken(
  rule: ValidationRule,
  schema: Prepared,
  variables: Value[],
  walk: RuleWalk,
): void {
  const reason: Reason = reasons.find((known) => known === rule.reason) ?? "FieldValueInvalid";
  const message =
    computedMessage(rule, variables, walk) ||
    rule.message?.trim() ||
    `failed rule: ${rule.rule.trim()}`;
  const below = [...(rule.fieldPath ?? "").matchAll(/\.([^.[]+)|\['((?:[^'\\]|\\.)*)'\]/g)].map(
    ([, plain, quoted = ""]) =>
      plain ?? quoted.replace(/\\(.)/g, (_, letter: string) => own(controls, letter) ?? letter),
  );
  // The server joins the two with a dot even before a bracket.
  const path = [bracketedPath(walk.root, walk.keys), bracketedPath(schema, below)]
    .filter(Boolean)
    .join(".");
  walk.issues.push(issueAt([...walk.keys, ...below], reason, message, path));
}

/** The result of `messageExpression`, unless it fails or is not one short line. */
function computedMessage(
  rule: ValidationRule,
  variables: Value[],
  walk: RuleWalk,
): string | undefined {
  const program = messageProgramOf(rule);
  if (program instanceof Unsupported) return undefined;
  try {
    const value = run(program, variables, walk);
    const message = typeof value === "string" ? value.trim() : "";
    return countBytes(message) > 5 * 1024 || message.includes("\n") ? undefined : message;
  } catch (error) {
    if (error instanceof Failure || error instanceof Unsupported) return undefined;
    throw error;
  }
}

function reportUnfinished(error: unknown, rule: ValidationRule, walk: RuleWalk): void {
  const [keys, path] = [[...walk.keys], bracketedPath(walk.root, walk.keys)];
  const name = (rule.message ?? rule.rule).trim();
  if (error instanceof Failure) {
    walk.issues.push(
      issueAt(keys, "FieldValueInvalid", `${error.message} evaluating rule: ${name}`, path),
    );
  } else if (error instanceof TooCostly || walk.budget < 0) {
    walk.budget = -1;
    walk.issues.push(
      issueAt(
        keys,
        "FieldValueInvalid",
        `no more rules were run, as the cost limit was reached in rule: ${name}`,
        path,
      ),
    );
  } else {
    const message = `${(error as Error).message}, so this rule was not checked: ${rule.rule.trim()}`;
    walk.unchecked.push({ path, reason: "UnsupportedRule", message, keys });
  }
}
