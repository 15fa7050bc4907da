// The methods that bind variables or decide whether to evaluate their arguments.
import type { ASTNode } from "@marcbachmann/cel-js";
import { own } from "../json.js";
import { mapKey } from "./access.js";
import { compare } from "./compare.js";
import type { Evaluate, Scope } from "./compile.js";
import { spend } from "./cost.js";
import { type Dictionary, Failure, fail, isOptional, optional, truth, Unsupported, type Value } from "./values.js";

/** An element of a list or a map: its index or key, and its value. */
type Element = readonly [key: Value, value: Value];

/** A loop as it runs. `body` gives the macro's last argument for an element, and `keeps` its filter, if it has one. */
interface Loop {
  readonly elements: readonly Element[];
  body(element: Element): Value;
  keeps(element: Element): boolean;
}

interface LoopMacro {
  /** By number of arguments: how many of them are variables. Two are the key and the value. */
  readonly variables: { readonly [argumentCount: number]: 1 | 2 };
  /** What the server's expansion of the macro costs for each element. */
  readonly cost: number;
  run(loop: Loop): Value;
}

const loops: { readonly [name: string]: LoopMacro } = {
  all: { variables: { 2: 1, 3: 2 }, cost: 3, run: (loop) => !some(loop, false) },
  exists: { variables: { 2: 1, 3: 2 }, cost: 4, run: (loop) => some(loop, true) },
  exists_one: { variables: { 2: 1, 3: 2 }, cost: 1, run: (loop) => matching(loop, 1).length === 1 },
  existsOne: { variables: { 2: 1, 3: 2 }, cost: 1, run: (loop) => matching(loop, 1).length === 1 },
  filter: { variables: { 2: 1 }, cost: 1, run: (loop) => matching(loop, 12).map(([, value]) => value) },
  map: { variables: { 2: 1, 3: 1 }, cost: 12, run: transformList },
  transformList: { variables: { 3: 2, 4: 2 }, cost: 12, run: transformList },
  transformMap: {
    variables: { 3: 2, 4: 2 },
    cost: 3,
    run: ({ elements, keeps, body }) => new Map(elements.filter(keeps).map((element) => [element[0], body(element)])),
  },
  transformMapEntry: { variables: { 3: 2, 4: 2 }, cost: 2, run: (loop) => merge(transformList(loop)) },
  sortBy: { variables: { 2: 1 }, cost: 12, run: sortBy },
};

type Compile = (node: ASTNode, scope: Scope) => Evaluate;

/** Compiles `receiver.name(args)`, if that is a macro. */
export function compileMacro(
  name: string,
  receiver: ASTNode,
  args: ASTNode[],
  scope: Scope,
  compile: Compile,
): Evaluate | undefined {
  const macro = own(loops, name);
  const isChoice = (name === "or" || name === "orValue") && args.length === 1;
  const isMapping = (name === "optMap" || name === "optFlatMap") && args.length === 2;
  const bound = isChoice ? 0 : isMapping ? 1 : macro?.variables[args.length];
  if (bound === undefined) return undefined;

  const target = compile(receiver, scope);
  const slot = scope.names.length;
  const inner = { ...scope, names: [...scope.names, ...args.slice(0, bound).map(nameOf)] };
  const [body, filter] = args
    .slice(bound)
    .map((arg) => compile(arg, inner))
    .reverse() as [Evaluate, Evaluate?];
  if (macro) return loop(macro, target, slot, bound === 2, body, filter);

  return (variables) => {
    const value = target(variables);
    if (!isOptional(value)) return fail("no such overload");
    if (value.content === undefined) return isChoice ? body(variables) : value;
    if (isChoice) return name === "or" ? value : value.content;
    variables[slot] = value.content;
    return name === "optMap" ? optional(body(variables)) : body(variables);
  };
}

function nameOf(node: ASTNode): string {
  if (node.op !== "id") throw new Unsupported("it gives a macro something other than a name for its variable");
  return node.args;
}

function loop(
  macro: LoopMacro,
  range: Evaluate,
  slot: number,
  bindsBoth: boolean,
  body: Evaluate,
  filter?: Evaluate,
): Evaluate {
  return (variables) => {
    const elements = elementsOf(range(variables), bindsBoth);
    const bind = ([key, value]: Element): Value[] => {
      variables[slot] = bindsBoth ? key : value;
      variables[slot + 1] = value;
      return variables;
    };
    spend(1);
    return macro.run({
      elements,
      keeps: (element) => !filter || truth(filter(bind(element))),
      body(element: Element): Value {
        spend(macro.cost);
        return body(bind(element));
      },
    });
  };
}

/** With one variable, a loop over a map sees its keys. */
function elementsOf(range: Value, bindsBoth: boolean): Element[] {
  if (!Array.isArray(range) && !(range instanceof Map)) return fail("no such overload");
  // A loop that ends at its first element is nearly free to the server, but not here.
  spend((Array.isArray(range) ? range.length : range.size) / 100);
  if (Array.isArray(range)) return range.map((item, index) => [bindsBoth ? BigInt(index) : null, item]);
  return bindsBoth ? [...range] : [...range.keys()].map((key) => [key, key]);
}

/** Whether the body gives `wanted` for some element. If it does, its failures for others do not count. */
function some({ elements, body }: Loop, wanted: boolean): boolean {
  let failure: Failure | undefined;
  for (const element of elements) {
    try {
      if (truth(body(element)) === wanted) return true;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      failure ??= error;
    }
  }
  if (failure) throw failure;
  return false;
}

function matching({ elements, body }: Loop, costOfMatch: number): Element[] {
  const matches = elements.filter((element) => truth(body(element)));
  spend(matches.length * costOfMatch);
  return matches;
}

function transformList({ elements, keeps, body }: Loop): Value[] {
  return elements.filter(keeps).map(body);
}

function sortBy({ elements, body }: Loop): Value[] {
  const keyed = elements.map((element) => [body(element), element[1]] as const);
  return keyed.sort(([a], [b]) => compare(a, b)).map(([, value]) => value);
}

function merge(maps: Value[]): Dictionary {
  const merged: Dictionary = new Map();
  for (const map of maps) {
    for (const [key, value] of map instanceof Map ? map : fail("no such overload")) {
      if (merged.has(mapKey(key))) fail(`insert failed: key ${key} already exists`);
      merged.set(mapKey(key), value);
    }
  }
  return merged;
}
