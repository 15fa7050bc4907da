// Follows the API server's steps on a write, in the server's order.

import type { Descriptor, EmbeddedMeta, ObjectOf, Schema } from "@crds/core";
import { checkBuiltIn, decodeBuiltIn, type Write } from "./built-in/validate.js";
import { checkRules } from "./cel/rules.js";
import { isUnchanged, type Pair } from "./correlate.js";
import { type Decoded, decode } from "./decode.js";
import { checkExtensions } from "./extensions.js";
import {
  createWalk,
  type Issue,
  issueAt,
  pathOf,
  type Reason,
  type Unchecked,
  type Walk,
} from "./issue.js";
import { type JsonObject, showValue } from "./json.js";
import { checkTree } from "./keywords/tree.js";
import { minorOf } from "./kubernetes.js";
import { checkNewMetadata, checkUpdatedMetadata, type ReportIssue } from "./metadata/check.js";
import { type Prepared, prepare } from "./prepare.js";
import { checkScale } from "./scale.js";
import { type AnySchema, rootOf } from "./schema.js";
import { checkStatus, withStatusOf } from "./status.js";
import { asStored, type FieldValidation, isStrict, prepareWrite } from "./write.js";

/** The options of {@link validate}. */
export interface ValidateOptions {
  /**
   * The object that this one replaces. Transition rules then run, and issues with unchanged values
   * are ignored, as on the server.
   */
  readonly old?: unknown;
  /**
   * The schema of the kind's storage version, if it is a different version. `value` then loses the
   * fields that the server would drop.
   */
  readonly storage?: AnySchema;
  /**
   * Checks a write to `/status`, which changes nothing but the status of `old`. Without `old`, the
   * stored object is taken to be this one with no status.
   */
  readonly subresource?: "status";
  /** With `"Warn"` or `"Ignore"`, an unknown field is pruned. The default is `"Strict"`. */
  readonly fieldValidation?: FieldValidation;
  /** The version of Kubernetes to answer for, such as `"1.36"`. The default is `"1.34"`. */
  readonly kubernetes?: string;
}

/** The verdict on an object. `valid` says nothing about what is in `unchecked`. */
export type Verdict<T> = {
  readonly issues: readonly Issue[];
  readonly unchecked: readonly Unchecked[];
  /** With `fieldValidation: "Warn"`, the unknown fields that were pruned. */
  readonly warnings?: readonly Issue[];
} & (
  | { readonly valid: true; readonly value: T }
  | { readonly valid: false; readonly value: undefined }
);

/** After one of these the server runs no rules, because rules rely on types and bounds. */
const blockingReasons: ReadonlySet<Reason> = new Set([
  "FieldValueRequired",
  "FieldValueTypeInvalid",
  "FieldValueNotSupported",
  "FieldValueTooLong",
  "FieldValueTooMany",
]);

/**
 * Gives the API server's verdict on a create with `fieldValidation=Strict`, or on an update if
 * `old` is given. `value` is a copy of the object as the server would store it. `object` can be any
 * value, and is never changed. A built-in kind gets only some of the server's checks, and none of
 * its defaults.
 *
 * @example
 * const { valid, issues, value } = validate(CertificateSchema, object);
 */
export function validate<D extends Descriptor<unknown>>(
  schema: Schema<D>,
  object: unknown,
  options: ValidateOptions = {},
): Verdict<ObjectOf<D>> {
  const node = rootOf(schema);
  const refusesUnknown = isStrict(options.fieldValidation);
  const minor = minorOf(options.kubernetes);
  const isStatusWrite = writesStatus(options);
  const { descriptor } = schema;
  if (isStatusWrite && descriptor.status !== "subresource") {
    return refuse([issueAt([], "BadRequest", `${descriptor.kind} has no status subresource`)]);
  }

  if (descriptor.builtIn) {
    const named = options.kubernetes === undefined ? undefined : minor;
    const write = { descriptor, root: node, minor: named, isStatusWrite };
    return validateBuiltIn(write, object, options) as Verdict<ObjectOf<D>>;
  }

  const root = prepare(node);
  const decoded = decode(root, object);
  const { value, issues: decodeIssues } = decoded;
  if (decodeIssues[0]?.reason === "BadRequest") return refuse(decodeIssues);
  const typeIssues = checkType(descriptor, value);
  if (typeIssues.length > 0) return refuse(typeIssues);
  if (refusesUnknown && decodeIssues.length > 0) return refuse(decodeIssues);

  const old = options.old == null ? undefined : decode(root, options.old);
  if (old?.issues[0]?.reason === "BadRequest") return refuse(old.issues.map(blameOldObject));

  const stored = isStatusWrite ? (old?.value ?? withStatusOf({}, value)) : undefined;
  const { issues, unchecked } = stored
    ? checkStatusWrite(descriptor, root, value, stored, minor)
    : checkObject(descriptor, root, decoded, old?.value, minor);
  const result = stored ? withStatusOf(value, stored) : value;
  const verdict: Verdict<ObjectOf<D>> =
    issues.length > 0
      ? refuse(issues, unchecked)
      : { valid: true, issues, unchecked, value: asStored(root, result, options.storage) as never };
  return options.fieldValidation === "Warn" ? { ...verdict, warnings: decodeIssues } : verdict;
}

/** Unlike the server, this goes on after unknown fields and wrong types, to report all at once. */
function validateBuiltIn(
  write: Write,
  object: unknown,
  options: ValidateOptions,
): Verdict<unknown> {
  const read = decodeBuiltIn(write, object);
  const unreadable = read.issues.filter(({ reason }) => reason === "BadRequest");
  if (unreadable.length > 0) return refuse(unreadable);
  const typeIssues = checkType(write.descriptor, read.value);
  if (typeIssues.length > 0) return refuse(typeIssues);
  const old = options.old == null ? undefined : decodeBuiltIn(write, options.old);
  if (old?.issues[0]?.reason === "BadRequest") return refuse(old.issues.map(blameOldObject));

  const checked = checkBuiltIn(write, read, old?.value);
  const isPruned = ({ reason }: Issue): boolean =>
    reason === "UnknownField" && !isStrict(options.fieldValidation);
  const issues = [...read.issues.filter((issue) => !isPruned(issue)), ...checked.issues];
  const verdict: Verdict<unknown> =
    issues.length > 0
      ? refuse(issues)
      : { valid: true, issues, unchecked: [], value: checked.value };
  if (options.fieldValidation !== "Warn") return verdict;
  return { ...verdict, warnings: read.issues.filter(isPruned) };
}

function writesStatus({ subresource }: ValidateOptions): boolean {
  if (subresource === undefined || subresource === "status") return subresource === "status";
  const given = JSON.stringify(subresource);
  throw new TypeError(`The option subresource can only be "status", not ${given}.`);
}

function refuse(issues: Issue[], unchecked: Unchecked[] = []): Verdict<never> {
  return { valid: false, issues, unchecked, value: undefined };
}

function blameOldObject({ path, message }: Issue): Issue {
  return issueAt([], "BadRequest", `in the old object: ${path ? `${path}: ` : ""}${message}`);
}

/** A wrong `kind` is invalid. A missing `kind` or a wrong `apiVersion` is a bad request. */
function checkType({ apiVersion, kind }: Descriptor<unknown>, object: JsonObject): Issue[] {
  if (!object.kind) return [issueAt(["kind"], "BadRequest", `kind must be ${kind}`, "")];
  if (object.apiVersion !== apiVersion) {
    return [issueAt(["apiVersion"], "BadRequest", `apiVersion must be ${apiVersion}`, "")];
  }
  if (object.kind === kind) return [];
  return [issueAt(["kind"], "FieldValueInvalid", `must be ${kind}, not ${showValue(object.kind)}`)];
}

function checkStatusWrite(
  descriptor: Descriptor<unknown>,
  root: Prepared,
  written: JsonObject,
  old: JsonObject,
  minor: number,
): Walk {
  const object = withStatusOf(written, old);
  const pair: Pair = { schema: root, value: object, old };
  const walk = createWalk(minor, (keys) => isUnchanged(pair, keys));
  checkStatus(descriptor, root, written, old, walk);
  checkRulesUnlessBlocked(root, object, pair, walk);
  return walk;
}

function checkObject(
  descriptor: Descriptor<unknown>,
  root: Prepared,
  decoded: Decoded,
  old: JsonObject | undefined,
  minor: number,
): Walk {
  const { group, scale } = descriptor;
  const object = prepareWrite(descriptor, decoded.value, old);
  const pair: Pair | undefined = old && { schema: root, value: object, old };
  const walk = createWalk(minor, pair && ((keys) => isUnchanged(pair, keys)));
  const { issues } = walk;
  const add = (found: Issue[]): void => {
    for (const issue of found) issues.push(issue);
  };

  const reportMetadata: ReportIssue = (keys, reason, message, path = pathOf(keys)) =>
    issues.push(issueAt(["metadata", ...keys], reason, message, `metadata.${path}`));
  const metadata = object.metadata as EmbeddedMeta;
  if (old) checkUpdatedMetadata(metadata, (old.metadata ?? {}) as EmbeddedMeta, reportMetadata);
  else checkNewMetadata(metadata, group, reportMetadata);

  // An update can keep the old status, which the decoder did not screen.
  const needsFullCheck = decoded.needsFullCheck || old !== undefined;
  if (needsFullCheck) checkTree(root, object, walk);
  else for (const check of root.checks) check(object, walk);
  if (scale) add(checkScale(scale, object));
  if (needsFullCheck || decoded.usesExtensions) {
    const { embedded, lists } = checkExtensions(root, object);
    add(embedded);
    // One duplicate anywhere in the old object excuses all duplicates in the new one.
    const isExcused = lists.length > 0 && old && checkExtensions(root, old).lists.length > 0;
    if (!isExcused) add(lists);
  }

  checkRulesUnlessBlocked(root, object, pair, walk);
  return walk;
}

function checkRulesUnlessBlocked(
  root: Prepared,
  object: JsonObject,
  pair: Pair | undefined,
  walk: Walk,
): void {
  if (!root.hasRules) return;
  const { issues } = walk;
  if (issues.some(({ reason }) => blockingReasons.has(reason))) {
    const message = "the validation rules were not run; mend the other issues first";
    issues.push(issueAt([], "FieldValueInvalid", message));
  } else {
    checkRules(root, object, pair, walk);
  }
}
