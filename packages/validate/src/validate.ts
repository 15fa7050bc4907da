// Follows the API server's steps on a write, in the server's order.
import type { Descriptor, EmbeddedMeta, ObjectOf, Schema } from "@crds/core";
import { checkRules } from "./cel/rules.js";
import { isUnchanged, type Pair } from "./correlate.js";
import { type Decoded, decode } from "./decode.js";
import { checkExtensions } from "./extensions.js";
import { type Issue, issueAt, pathOf, type Reason, type Unchecked, type Walk } from "./issue.js";
import { type JsonObject, showValue } from "./json.js";
import { checkTree } from "./keywords/tree.js";
import { checkNewMetadata, checkUpdatedMetadata, type ReportIssue } from "./metadata/check.js";
import { type Prepared, prepare } from "./prepare.js";
import { checkScale } from "./scale.js";
import { type AnySchema, rootOf } from "./schema.js";
import { asStored, prepareWrite } from "./write.js";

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
}

/** The verdict on an object. `valid` says nothing about what is in `unchecked`. */
export type Verdict<T> = {
  readonly issues: readonly Issue[];
  readonly unchecked: readonly Unchecked[];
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
 * value, and is never changed.
 *
 * @example
 * const { valid, issues, value } = validate(CertificateSchema, object);
 */
export function validate<D extends Descriptor<unknown>>(
  schema: Schema<D>,
  object: unknown,
  options: ValidateOptions = {},
): Verdict<ObjectOf<D>> {
  const root = prepare(rootOf(schema));
  const decoded = decode(root, object);
  const { value, issues: decodeIssues } = decoded;
  if (decodeIssues[0]?.reason === "BadRequest") return refuse(decodeIssues);
  const typeIssues = checkType(schema.descriptor, value);
  if (typeIssues.length > 0) return refuse(typeIssues);
  if (decodeIssues.length > 0) return refuse(decodeIssues);

  const old = options.old == null ? undefined : decode(root, options.old);
  if (old?.issues[0]?.reason === "BadRequest") return refuse(old.issues.map(blameOldObject));

  const { issues, unchecked } = checkObject(schema.descriptor, root, decoded, old?.value);
  if (issues.length > 0) return refuse(issues, unchecked);
  return {
    valid: true,
    issues,
    unchecked,
    value: asStored(root, value, options.storage) as ObjectOf<D>,
  };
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

function checkObject(
  descriptor: Descriptor<unknown>,
  root: Prepared,
  decoded: Decoded,
  old: JsonObject | undefined,
): Walk {
  const { group, scale } = descriptor;
  const object = prepareWrite(descriptor, decoded.value, old);
  const pair: Pair | undefined = old && { schema: root, value: object, old };
  const walk: Walk = {
    keys: [],
    issues: [],
    unchecked: [],
    isUnchanged: pair && ((keys) => isUnchanged(pair, keys)),
  };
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

  if (!root.hasRules) return walk;
  if (issues.some(({ reason }) => blockingReasons.has(reason))) {
    const message = "the validation rules were not run; mend the other issues first";
    issues.push(issueAt([], "FieldValueInvalid", message));
  } else {
    checkRules(root, object, pair, walk);
  }
  return walk;
}
