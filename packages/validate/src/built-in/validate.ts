// The server's steps on a write of a built-in kind.
import type { Descriptor, EmbeddedMeta, SchemaNode } from "@crds/core";
import { decode } from "../decode.js";
import { type Issue, issueAt, pathOf } from "../issue.js";
import type { JsonObject } from "../json.js";
import { checkNamedMetadata, checkUpdatedMetadata, type ReportIssue } from "../metadata/check.js";
import { prepare } from "../prepare.js";
import { withStatusOf } from "../status.js";
import { prepareWrite } from "../write.js";
import { decodeStructs } from "./decode.js";
import { isRequestOnly, nameRuleOf } from "./names.js";
import { applyRules } from "./rule.js";
import { rules } from "./rules.js";

/** A write of a built-in object. */
export interface Write {
  readonly descriptor: Descriptor<unknown>;
  readonly root: SchemaNode;
  /** The server's minor version, if the caller named one. */
  readonly minor: number | undefined;
  readonly isStatusWrite: boolean;
}

/** An object as Go would hold it, and what could not be read of it. */
export interface Read {
  readonly value: JsonObject;
  readonly issues: Issue[];
}

const anyResource = prepare({ "x-kubernetes-preserve-unknown-fields": true });

/** Reads an object. The server takes a missing `apiVersion` or `kind` from the URL. */
export function decodeBuiltIn({ descriptor, root }: Write, object: unknown): Read {
  const { value, issues } = decode(anyResource, object);
  const { apiVersion, kind } = descriptor;
  const typed = { ...value, apiVersion: value.apiVersion || apiVersion, kind: value.kind || kind };
  return { value: decodeStructs(root, typed, issues), issues };
}

/** Checks an object that has been read, and returns it as it would be written. */
export function checkBuiltIn(write: Write, read: Read, old: JsonObject | undefined): Read {
  const { descriptor, root, minor, isStatusWrite } = write;
  if (isStatusWrite) return { value: withStatusOf(read.value, old ?? read.value), issues: [] };
  const object = prepareWrite(descriptor, read.value, old);
  const issues: Issue[] = [];
  const report: ReportIssue = (keys, reason, message, path = pathOf(keys)) =>
    issues.push(issueAt(["metadata", ...keys], reason, message, `metadata.${path}`));
  const metadata = object.metadata as EmbeddedMeta;
  // The server names a LimitRange that has no name, and no other kind.
  const fallback = descriptor.kind === "LimitRange" ? { name: "generated" } : {};
  if (old) checkUpdatedMetadata(metadata, old.metadata as EmbeddedMeta, report);
  else if (!isRequestOnly(descriptor)) {
    checkNamedMetadata({ ...fallback, ...metadata }, nameRuleOf(descriptor, minor), report);
  }

  // A value of the wrong type is absent by now, which the rules would only report a second time.
  if (read.issues.some(({ reason }) => reason !== "UnknownField"))
    return { value: read.value, issues };
  const issuesOf = ({ status: _status, ...written }: JsonObject): Issue[] =>
    applyRules(rules, root, written);
  // The server lets an update keep what it once allowed.
  const keyOf = ({ path, message }: Issue): string => `${path} ${message}`;
  const kept = new Set(old && issuesOf(old).map(keyOf));
  const broken = issuesOf(object).filter((issue) => !kept.has(keyOf(issue)));
  return { value: read.value, issues: [...issues, ...broken] };
}
