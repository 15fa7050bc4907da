// Finds the keywords of one node that can refuse a value which the old node took.
import type { SchemaNode } from "@crds/core";
import { ownEnumOf } from "../../model/index.js";
import { same } from "../change.js";
import { code, quoted } from "../quote.js";
import { rulesOnlyIn } from "../rules.js";
import { listValues, without } from "../values.js";

const undecidable = "which cannot be shown to take all that was valid before";

/** Describes each way in which a node is stricter than it was, or may be. */
export function findTighterConstraints(before: SchemaNode, after: SchemaNode): string[] {
  return [
    ...compareEnums(before, after),
    ...compareBounds(before, after),
    ...compareText(before, after),
    ...compareListTypes(before, after),
    ...compareJunctors(before, after),
    ...rulesOnlyIn(after, before).map((rule) => `must now pass the rule ${rule}`),
  ];
}

function compareEnums(before: SchemaNode, after: SchemaNode): string[] {
  const [old, now] = [ownEnumOf(before), ownEnumOf(after)];
  if (!now) return [];
  if (!old) return [`is now refused unless it is ${listValues(now) || "absent"}`];
  const removed = without(old, now);
  return removed.length > 0 ? [`is now refused if it is ${listValues(removed)}`] : [];
}

/** Whether a node takes values of a type. A keyword for another type refuses none of its values. */
function takes({ type }: SchemaNode, ...types: string[]): boolean {
  return type === undefined || types.includes(type);
}

/** A tighter bound refuses nothing if every member of the old enum is within it. */
function compareBounds(before: SchemaNode, after: SchemaNode): string[] {
  const compare = (old: SchemaNode): string[] => [
    ...compareSizes(old, after),
    ...(takes(old, "integer", "number") ? compareLimits(old, after) : []),
  ];
  const found = compare(before);
  if (found.length === 0) return found;
  const hitMembers = compare({ ...before, ...boundsOfEnum(before) });
  return found.filter((what) => hitMembers.includes(what));
}

function boundsOfEnum(node: SchemaNode): SchemaNode {
  const members = ownEnumOf(node) ?? [];
  if (members.length === 0) return {};
  const range = (values: number[]): [number | undefined, number | undefined] => {
    const sorted = values.toSorted((a, b) => a - b);
    return [sorted[0], sorted.at(-1)];
  };
  if (node.type === "string" && members.every((member) => typeof member === "string")) {
    const [minLength, maxLength] = range(members.map((member) => [...member].length));
    return { minLength, maxLength };
  }
  if (node.type !== "integer" || !members.every(Number.isSafeInteger)) return {};
  const [minimum, maximum] = range(members as number[]);
  return { minimum, maximum, exclusiveMinimum: false, exclusiveMaximum: false };
}

const sizes = [
  ["string", "minLength", "maxLength", "character"],
  ["array", "minItems", "maxItems", "item"],
  ["object", "minProperties", "maxProperties", "field"],
] as const;

function compareSizes(before: SchemaNode, after: SchemaNode): string[] {
  const found: string[] = [];
  for (const [type, min, max, unit] of sizes) {
    if (!takes(before, type)) continue;
    const amount = (size?: number): string => `${size} ${unit}${size === 1 ? "" : "s"}`;
    if ((after[min] ?? 0) > (before[min] ?? 0)) {
      found.push(`is now refused with fewer than ${amount(after[min])}`);
    }
    if ((after[max] ?? Infinity) < (before[max] ?? Infinity)) {
      found.push(`is now refused with more than ${amount(after[max])}`);
    }
  }
  return found;
}

/** An upper limit. A lower one is turned into this by changing its sign. */
type Limit = readonly [value: number, isExclusive: boolean];

function upperLimitOf({ maximum = Infinity, exclusiveMaximum = false }: SchemaNode): Limit {
  // The server turns a finite limit beyond int64 into the smallest int64, for whole numbers.
  const overflows = Number.isFinite(maximum) && maximum >= 2 ** 63;
  return [overflows ? -(2 ** 63) : maximum, exclusiveMaximum];
}

function lowerLimitOf({ minimum = -Infinity, exclusiveMinimum = false }: SchemaNode): Limit {
  return [-minimum, exclusiveMinimum];
}

/** The greatest whole number within a limit. The server drops the limit's fraction for these. */
function greatestWhole([value, isExclusive]: Limit): number {
  return Math.trunc(value) - Number(isExclusive);
}

function isTighter(old: Limit, now: Limit, takesFractions: boolean): boolean {
  if (greatestWhole(now) < greatestWhole(old)) return true;
  if (!takesFractions || now[0] === Infinity) return false;
  return now[0] < old[0] || (now[0] === old[0] && now[1] && !old[1]);
}

function compareLimits(before: SchemaNode, after: SchemaNode): string[] {
  const { minimum, maximum, multipleOf } = after;
  const takesFractions = before.type !== "integer";
  const found: string[] = [];
  if (isTighter(lowerLimitOf(before), lowerLimitOf(after), takesFractions)) {
    found.push(`is now refused ${after.exclusiveMinimum ? "at or " : ""}below ${minimum}`);
  }
  const [old, now] = [upperLimitOf(before), upperLimitOf(after)];
  if (isTighter(old, now, takesFractions)) {
    found.push(
      now[0] === maximum
        ? `is now refused ${after.exclusiveMaximum ? "at or " : ""}above ${maximum}`
        : "now has a maximum beyond int64, for which the server refuses every whole number",
    );
  }
  if (multipleOf !== undefined && multipleOf !== before.multipleOf) {
    const step = before.multipleOf ?? (takesFractions ? Number.NaN : 1);
    const isImplied = Number.isInteger(multipleOf) && step % multipleOf === 0;
    if (!isImplied) found.push(`is now refused unless it is a multiple of ${multipleOf}`);
  }
  return found;
}

function compareText(before: SchemaNode, after: SchemaNode): string[] {
  const { pattern, format } = after;
  const found: string[] = [];
  if (pattern !== undefined && pattern !== before.pattern && takes(before, "string")) {
    const wasLimited = before.pattern !== undefined || before.enum !== undefined;
    const doubt = wasLimited ? `, ${undecidable}` : "";
    found.push(`must now match the pattern ${code(pattern)}${doubt}`);
  }
  if (format === undefined || format === before.format) return found;
  if ((after.type ?? "string") === "string" && format !== "password") {
    found.push(`must now have the format ${code(format)}`);
  } else if (narrowsRange(before, after)) {
    found.push(`is now refused outside the range of ${code(format)}, from Kubernetes 1.36`);
  }
  return found;
}

function narrowsRange(before: SchemaNode, { type, format }: SchemaNode): boolean {
  const { minimum = -Infinity, maximum = Infinity } = before;
  if (type === "integer" && format === "int32") return minimum < -(2 ** 31) || maximum >= 2 ** 31;
  const fitsFloat = Number.isFinite(Math.fround(minimum) + Math.fround(maximum));
  return type === "number" && format === "float" && !fitsFloat;
}

function compareListTypes(before: SchemaNode, after: SchemaNode): string[] {
  const { "x-kubernetes-list-type": from = "atomic", "x-kubernetes-list-map-keys": old } = before;
  const { "x-kubernetes-list-type": to, "x-kubernetes-list-map-keys": keys = [] } = after;
  if (to === "set" && from === "atomic") return ["is now refused if an item repeats"];
  // Items that differ in some keys still differ when there are more.
  if (to !== "map" || old?.every((key) => keys.includes(key))) return [];
  return [
    `is now refused if two items have the same ${keys.map((key) => code(key)).join(" and ")}`,
  ];
}

const spellsIntOrString = ({ anyOf }: SchemaNode): boolean => anyOf?.[0]?.type !== undefined;

function compareJunctors(before: SchemaNode, after: SchemaNode): string[] {
  if (!after.allOf && !after.anyOf && !after.oneOf && !after.not) return [];
  const isSubset = (some: readonly unknown[] = [], all: readonly unknown[] = []): boolean =>
    without(some, all).length === 0;
  const isNoStricter = {
    allOf: isSubset(after.allOf, before.allOf),
    anyOf: spellsIntOrString(after) || (before.anyOf && isSubset(before.anyOf, after.anyOf)),
    oneOf: before.oneOf?.length === after.oneOf?.length && isSubset(before.oneOf, after.oneOf),
    not: same(before.not, after.not),
  };
  return (["allOf", "anyOf", "oneOf", "not"] as const)
    .filter((junctor) => after[junctor] && !isNoStricter[junctor])
    .map((junctor) =>
      before[junctor]
        ? `has a changed ${code(junctor)}, ${undecidable}`
        : `must now meet ${code(junctor)} ${quoted(after[junctor])}`,
    );
}
