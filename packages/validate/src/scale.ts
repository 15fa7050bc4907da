import type { ScalePaths } from "@crds/core";
import { type Issue, issueAt } from "./issue.js";
import { isInt64, isObject, type JsonObject, own } from "./json.js";

const mostReplicas = 2 ** 31 - 1;

/** Checks the fields that the scale subresource reads, on which the schema need set no bounds. */
export function checkScale(scale: ScalePaths, object: JsonObject): Issue[] {
  const isCount = (value: unknown): boolean =>
    isInt64(value) && value >= 0 && value <= mostReplicas;
  const count = `an integer from 0 to ${mostReplicas}`;
  return [
    ...checkPath(object, scale.specReplicasPath, isCount, count),
    ...checkPath(object, scale.statusReplicasPath, isCount, count),
    ...checkPath(object, scale.labelSelectorPath, (value) => typeof value === "string", "a string"),
  ];
}

function checkPath(
  object: JsonObject,
  path: string | undefined,
  fits: (value: unknown) => boolean,
  what: string,
): Issue[] {
  if (!path) return [];
  const keys = path.replace(/^\./, "").split(".");
  const issues = [
    issueAt(keys, "FieldValueInvalid", `must be ${what}, for the scale subresource`, path),
  ];
  let value: unknown = object;
  for (const key of keys) {
    if (value === null || value === undefined) return [];
    if (!isObject(value)) return issues;
    value = own(value, key);
  }
  return value === undefined || fits(value) ? [] : issues;
}
