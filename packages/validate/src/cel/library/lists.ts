import { compare, equal } from "../compare.js";
import { spend } from "../cost.js";
import {
  duration,
  emptySum,
  fail,
  int,
  type List,
  Tagged,
  typeName,
  uint,
  type Value,
} from "../values.js";
import type { Library } from "./index.js";

/** Charges for looking at each item this many times, and returns the list. */
function walked(list: List, times = 1): List {
  spend(list.length * times);
  return list;
}

function extreme(name: string, sign: number): (list: List) => Value {
  return (list) => {
    if (list.length === 0) fail(`${name} called on empty list`);
    return walked(list).reduce((best, item) => (sign * compare(item, best) > 0 ? item : best));
  };
}

function sum(items: List): Value {
  const list = walked(items).filter((item) => item !== emptySum);
  if (list.length === 0) return emptySum;
  const type = typeName(list[0] as Value);
  if (list.some((item) => typeName(item) !== type)) fail("no such overload");
  if (type === "double") return (list as number[]).reduce((total, item) => total + item);
  const make =
    type === "int"
      ? int
      : type === "uint"
        ? uint
        : type === "duration"
          ? duration
          : fail("no such overload");
  return make(
    list.reduce<bigint>(
      (total, item) => total + ((item instanceof Tagged ? item.content : item) as bigint),
      0n,
    ),
  );
}

function slice(list: List, start: bigint, end: bigint): List {
  if (start < 0 || start > end || end > list.length)
    fail(`cannot slice(${start}, ${end}) a list of ${list.length}`);
  return walked(list.slice(Number(start), Number(end)));
}

function flatten(list: List, depth = 1n): List {
  if (depth < 0) fail("level must be non-negative");
  return walked(list).flatMap((item) =>
    Array.isArray(item) && depth > 0 ? flatten(item, depth - 1n) : [item],
  );
}

const holds = (list: List, value: Value): boolean => list.some((item) => equal(value, item));
const holdsAll = (list: List, others: List): boolean =>
  walked(others, list.length).every((item) => holds(list, item));

/** Kubernetes' list functions, and CEL's extensions for lists and sets. */
export const lists: Library = {
  ".isSorted(list)": (list: List) =>
    walked(list).every((item, at) => at === 0 || compare(list[at - 1] as Value, item) <= 0),
  ".sum(list)": sum,
  ".min(list)": extreme("min", -1),
  ".max(list)": extreme("max", 1),
  ".indexOf(list, dyn)": (list: List, value: Value) =>
    BigInt(walked(list).findIndex((item) => equal(item, value))),
  ".lastIndexOf(list, dyn)": (list: List, value: Value) =>
    BigInt(walked(list).findLastIndex((item) => equal(item, value))),
  ".slice(list, int, int)": slice,
  ".flatten(list)": flatten,
  ".flatten(list, int)": flatten,
  ".distinct(list)": (list: List) =>
    walked(list, 2 * list.length).filter((item, at) => !holds(list.slice(0, at), item)),
  ".reverse(list)": (list: List) => [...walked(list)].reverse(),
  ".sort(list)": (list: List) => [...walked(list, 2 * list.length)].sort(compare),
  "lists.range(int)": (length: bigint) => {
    spend(Math.max(0, Number(length)));
    return Array.from({ length: Number(length) }, (_, index) => BigInt(index));
  },
  "sets.contains(list, list)": holdsAll,
  "sets.equivalent(list, list)": (a: List, b: List) => holdsAll(a, b) && holdsAll(b, a),
  "sets.intersects(list, list)": (a: List, b: List) =>
    walked(a, b.length).some((item) => holds(b, item)),
};
