// cel-js parses an expression, and its tree becomes closures here. Its own evaluator is not used: equality, strings,
// times and costs have to be Kubernetes', and it lets no built-in operator or function be replaced.
import type { ASTNode } from "@marcbachmann/cel-js";
import { access, lookUp, mapKey } from "./access.js";
import { equal } from "./compare.js";
import { spend } from "./cost.js";
import { unescapeField } from "./escapes.js";
import { constants, findFunction, hasFunction } from "./library/index.js";
import { compileMacro } from "./macros.js";
import { equalityOf, optionalOperand, parse } from "./parse.js";
import {
  type Dictionary,
  Failure,
  fail,
  isOptional,
  read,
  truth,
  Unsupported,
  uint,
  type Value,
} from "./values.js";

/** Computes a value from the variables: `self`, `oldSelf`, and then those of the macros around it. */
export type Evaluate = (variables: Value[]) => Value;

/** The names of the variables in reach, in the order of their values; and which of them have been used. */
export interface Scope {
  readonly names: readonly string[];
  readonly used: Set<number>;
}

/** An expression that is ready to run. */
export interface Program {
  readonly evaluate: Evaluate;
  readonly usesOldSelf: boolean;
}

/** Computes an item of a literal, which is left out if it is an empty optional behind a `?`. */
type EvaluateItem = (variables: Value[]) => Value | undefined;

/** Compiles an expression, or throws `Unsupported`. */
export function compileProgram(source: string): Program {
  const scope: Scope = { names: ["self", "oldSelf"], used: new Set() };
  return { evaluate: compile(parse(source), scope), usesOldSelf: scope.used.has(1) };
}

function compile(node: ASTNode, scope: Scope): Evaluate {
  const all = (nodes: ASTNode[]): Evaluate[] => nodes.map((child) => compile(child, scope));
  const constant = constantOf(node, scope);
  if (constant !== undefined) return () => constant;
  switch (node.op) {
    case "value":
    case "id":
      return variable(String(node.args), scope);
    case ".":
    case ".?":
      return select(compile(node.args[0], scope), node.args[1], node.op === ".?");
    case "[]":
    case "[?]":
      return index(compile(node.args[0], scope), compile(node.args[1], scope), node.op === "[?]");
    case "list":
      return list(node.args.map((item) => listItem(item, scope)));
    case "map":
      return map(node.args.map(([key, value]) => mapEntry(key, value, scope)));
    case "?:": {
      const [condition, then, otherwise] = all(node.args) as [Evaluate, Evaluate, Evaluate];
      return (variables) => (truth(condition(variables)) ? then : otherwise)(variables);
    }
    case "&&":
    case "||":
      return logical(compile(node.args[0], scope), compile(node.args[1], scope), node.op === "||");
    case "!_":
    case "-_":
      return call(node.op.charAt(0), all([node.args]));
    case "call":
      return node.args[0] === "has"
        ? has(node.args[1], scope)
        : call(node.args[0], all(node.args[1]));
    case "rcall": {
      const [name, receiver, args] = node.args;
      // A function such as `ip.isCanonical` wins over a variable called `ip`.
      const qualified = `${dottedName(receiver, { ...scope, names: [] })}.${name}`;
      if (hasFunction(qualified, args.length)) return call(qualified, all(args));
      return (
        compileMacro(name, receiver, args, scope, compile) ??
        call(`.${name}`, all([receiver, ...args]))
      );
    }
    case "in": {
      const equality = equalityOf(node.args);
      if (equality) return call(equality[0], all(equality[1]));
      const members = constantOf(node.args[1], scope);
      return Array.isArray(members)
        ? isAmong(compile(node.args[0], scope), members)
        : call("in", all(node.args));
    }
    default:
      return call(node.op, all(node.args));
  }
}

/** A literal, a list of them, or the name of a type. None of these costs anything. */
function constantOf(node: ASTNode, scope: Scope): Value | undefined {
  if (node.op === "list") {
    const items = node.args.map((item) => constantOf(item, scope));
    return items.every((item) => item !== undefined) ? items : undefined;
  }
  if (node.op !== "value") return constants.get(dottedName(node, scope) ?? "");
  const literal = node.args;
  return typeof literal !== "object" || literal === null || literal instanceof Uint8Array
    ? literal
    : uint(literal.value);
}

/** The name that a chain such as `google.protobuf.Duration` spells, unless it starts at a variable. */
function dottedName(node: ASTNode, scope: Scope): string | undefined {
  if (node.op === "id") return scope.names.includes(node.args) ? undefined : node.args;
  const head = node.op === "." ? dottedName(node.args[0], scope) : undefined;
  return head && node.op === "." ? `${head}.${node.args[1]}` : undefined;
}

function variable(name: string, scope: Scope): Evaluate {
  const slot = scope.names.lastIndexOf(name);
  if (slot === -1) throw new Unsupported(`it uses the unknown name ${name}`);
  scope.used.add(slot);
  return (variables) => {
    spend(1);
    return read(variables[slot] as Value);
  };
}

function select(container: Evaluate, key: string, isOptionalAccess: boolean): Evaluate {
  const field = unescapeField(key);
  return (variables) => {
    spend(1);
    return access(container(variables), key, isOptionalAccess, field);
  };
}

function index(container: Evaluate, key: Evaluate, isOptionalAccess: boolean): Evaluate {
  return (variables) => {
    spend(1);
    return access(container(variables), key(variables), isOptionalAccess);
  };
}

function has([selection, extra]: ASTNode[], scope: Scope): Evaluate {
  if (selection?.op !== "." || extra)
    throw new Unsupported("it calls has() on something other than a field");
  const [container, key] = [compile(selection.args[0], scope), selection.args[1]];
  const field = unescapeField(key);
  return (variables) => {
    const value = container(variables);
    const content = isOptional(value) ? value.content : value;
    return content !== undefined && lookUp(content, key, field) !== undefined;
  };
}

function listItem(item: ASTNode, scope: Scope): EvaluateItem {
  const operand = optionalOperand(item);
  return operand ? contentOf(compile(operand, scope)) : compile(item, scope);
}

function mapEntry(key: ASTNode, value: ASTNode, scope: Scope): [Evaluate, EvaluateItem] {
  const operand = optionalOperand(key);
  return [
    compile(operand ?? key, scope),
    operand ? contentOf(compile(value, scope)) : compile(value, scope),
  ];
}

function contentOf(operand: Evaluate): EvaluateItem {
  return (variables) => {
    const value = operand(variables);
    return isOptional(value) ? value.content : fail("no such overload");
  };
}

function list(items: EvaluateItem[]): Evaluate {
  return (variables) => {
    spend(10);
    return items.map((item) => item(variables)).filter((item) => item !== undefined);
  };
}

function map(entries: [Evaluate, EvaluateItem][]): Evaluate {
  return (variables) => {
    spend(30);
    const built: Dictionary = new Map();
    for (const [keyOf, itemOf] of entries) {
      const [key, value] = [mapKey(keyOf(variables)), itemOf(variables)];
      if (value === undefined) built.delete(key);
      else built.set(key, value);
    }
    return built;
  };
}

/** The server makes a set of a constant list, so looking in one costs nothing. */
function isAmong(item: Evaluate, members: Value[]): Evaluate {
  return (variables) => {
    const value = item(variables);
    return members.some((member) => equal(value, member));
  };
}

/** Either side decides, even if the other fails. */
function logical(left: Evaluate, right: Evaluate, decisive: boolean): Evaluate {
  return (variables) => {
    try {
      if (truth(left(variables)) === decisive) return decisive;
    } catch (error) {
      if (error instanceof Failure && decides(right, variables, decisive)) return decisive;
      throw error;
    }
    return truth(right(variables));
  };
}

function decides(operand: Evaluate, variables: Value[], decisive: boolean): boolean {
  try {
    return operand(variables) === decisive;
  } catch (error) {
    if (error instanceof Failure) return false;
    throw error;
  }
}

function call(name: string, args: Evaluate[]): Evaluate {
  const apply = findFunction(name, args.length);
  const [first, second] = args;
  if (first && args.length === 1) return (variables) => apply([first(variables)]);
  if (first && second && args.length === 2)
    return (variables) => apply([first(variables), second(variables)]);
  return (variables) => apply(args.map((arg) => arg(variables)));
}
