import type { ScalePaths } from "@crds/core";
import { type Issue, issueAt } from "./issue.js";
import { getOwn, isInt64, isObject, type JsonObject } from "./json.js";

const maxReplicas = 2 ** 31 - 1;

/** Checks the fields that the scale subresource reads, even if the schema does not limit them. */
export function checkScale(scale: ScalePaths, object: JsonObject): Issue[] {
  const isCount = (value: unknown): boolean => isInt64(value) && value >= 0 && value <= maxReplicas;
  const replicaRange = `an integer from 0 to ${maxReplicas}`;
  return [
    ...checkPath(object, scale.specReplicasPath, isCount, replicaRange),
    ...checkPath(object, scale.statusReplicasPath, isCount, replicaRange),
    ...checkPath(object, scale.labelSelectorPath, (value) => typeof value === "string", "a string"),
  ];
}

function checkPath(
  object: JsonObject,
  path: string | undefined,
  fits: (value: unknown) => boolean,
  expected: string,
): Issue[] {
  if (!path) return [];
  const keys = path.replace(/^\./, "").split(".");
  const issues = [
    issueAt(keys, "FieldValueInvalid", `must be ${expected}, for the scale subresource`, path),
  ];
  let value: unknown = object;
  for (const key of keys) {
    if (value === null || value === undefined) return [];
    if (!isObject(value)) return issues;
    value = getOwn(value, key);
  }
  return value === undefined || fits(value) ? [] : issues;
}
