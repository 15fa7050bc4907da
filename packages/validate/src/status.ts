// A write to `/status` changes only the status, and the server checks less than on other writes.
import type { Descriptor, EmbeddedMeta } from "@crds/core";
import { checkExtensions } from "./extensions.js";
import { issueAt, type Walk } from "./issue.js";
import type { JsonObject } from "./json.js";
import { checkTree } from "./keywords/tree.js";
import type { Prepared } from "./prepare.js";
import { checkScale } from "./scale.js";

/** Returns the stored object with the status of the written one, or with none if that has none. */
export function withStatusOf(written: JsonObject, stored: JsonObject): JsonObject {
  const { status: _, ...rest } = stored;
  return "status" in written ? { ...rest, status: written.status } : rest;
}

/** Checks everything but the rules, for a decoded object that is written to `/status`. */
export function checkStatus(
  { scale }: Descriptor<unknown>,
  root: Prepared,
  written: JsonObject,
  old: JsonObject,
  walk: Walk,
): void {
  const nameOf = (object: JsonObject): unknown => (object.metadata as EmbeddedMeta)?.name;
  if (nameOf(written) !== nameOf(old)) {
    walk.issues.push(issueAt(["metadata", "name"], "FieldValueInvalid", "cannot be changed"));
  }
  const schema = root.properties.get("status");
  if (schema && "status" in written && !walk.isUnchanged?.(["status"])) {
    const inner: Walk = { ...walk, keys: ["status"], issues: [] };
    checkTree(schema, written.status, inner);
    for (const issue of inner.issues) walk.issues.push({ ...issue, path: issue.path || "status" });
  }
  const object = withStatusOf(written, old);
  const scaleIssues = scale ? checkScale({ ...scale, specReplicasPath: "" }, object) : [];
  const isExcused = checkExtensions(root, old).lists.length > 0;
  const duplicates = isExcused ? [] : checkExtensions(root, object).lists;
  for (const issue of [...scaleIssues, ...duplicates]) walk.issues.push(issue);
}
