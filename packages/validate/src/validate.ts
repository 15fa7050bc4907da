// The API server's steps on a write, in its order.
import type { Descriptor, EmbeddedMeta, ObjectOf, Schema } from "@crds/core";
import { checkRules } from "./cel/rules.js";
import { isUnchanged, type Pair } from "./correlate.js";
import { type Decoded, decode } from "./decode.js";
import { checkExtensions } from "./extensions.js";
import { type Issue, issueAt, pathOf, type Reason, type Unchecked, type Walk } from "./issue.js";
import { type JsonObject, show } from "./json.js";
import { checkTree } from "./keywords/tree.js";
import { checkNewMetadata, checkUpdatedMetadata, type Fault } from "./metadata/check.js";
import { type Prepared, prepare } from "./prepare.js";
import { checkScale } from "./scale.js";
import { type AnySchema, rootOf } from "./schema.js";
import { admit, asStored } from "./write.js";

/** What {@link validate} may be told besides the object. */
export interface ValidateOptions {
  /** The object that this one replaces. With it, transition rules run, and issues with unchanged values are forgiven. */
  readonly old?: unknown;
  /** The schema of the kind's storage version, if that is another. `value` then loses what the server would lose. */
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

/** After one of these the server runs no rule, since rules rely on the schema's types and bounds. */
const blocking: ReadonlySet<Reason> = new Set([
  "FieldValueRequired",
  "FieldValueTypeInvalid",
  "FieldValueNotSupported",
  "FieldValueTooLong",
  "FieldValueTooMany",
]);

/**
 * Gives the verdict of a create with `fieldValidation=Strict`, or of an update if there is an `old` object. `value` is
 * a copy of the object as the server would store it. Any value gets a verdict, and none is changed.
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
  const { value, issues: undecodable } = decoded;
  if (undecodable[0]?.reason === "BadRequest") return refused(undecodable);
  const mistyped = checkType(schema.descriptor, value);
  if (mistyped.length > 0) return refused(mistyped);
  if (undecodable.length > 0) return refused(undecodable);

  const old = options.old == null ? undefined : decode(root, options.old);
  if (old?.issues[0]?.reason === "BadRequest") return refused(old.issues.map(aboutOld));

  const { issues, unchecked } = check(schema.descriptor, root, decoded, old?.value);
  if (issues.length > 0) return refused(issues, unchecked);
  return {
    valid: true,
    issues,
    unchecked,
    value: asStored(root, value, options.storage) as ObjectOf<D>,
  };
}

function refused(issues: Issue[], unchecked: Unchecked[] = []): Verdict<never> {
  return { valid: false, issues, unchecked, value: undefined };
}

function aboutOld({ path, message }: Issue): Issue {
  return issueAt([], "BadRequest", `in the old object: ${path ? `${path}: ` : ""}${message}`);
}

/** A wrong `kind` is invalid. A missing one, or any other `apiVersion`, never gets as far as validation. */
function checkType({ apiVersion, kind }: Descriptor<unknown>, object: JsonObject): Issue[] {
  if (!object.kind) return [issueAt(["kind"], "BadRequest", `kind must be ${kind}`, "")];
  if (object.apiVersion !== apiVersion)
    return [issueAt(["apiVersion"], "BadRequest", `apiVersion must be ${apiVersion}`, "")];
  return object.kind === kind
    ? []
    : [issueAt(["kind"], "FieldValueInvalid", `must be ${kind}, not ${show(object.kind)}`)];
}

function check(
  descriptor: Descriptor<unknown>,
  root: Prepared,
  decoded: Decoded,
  old: JsonObject | undefined,
): Walk {
  const { group, scale } = descriptor;
  const object = admit(descriptor, decoded.value, old);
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

  const fault: Fault = (keys, reason, message, path = pathOf(keys)) =>
    issues.push(issueAt(["metadata", ...keys], reason, message, `metadata.${path}`));
  if (old)
    checkUpdatedMetadata(
      object.metadata as EmbeddedMeta,
      (old.metadata ?? {}) as EmbeddedMeta,
      fault,
    );
  else checkNewMetadata(object.metadata as EmbeddedMeta, group, fault);

  // An update brings the old status along, which was not screened.
  const isSuspect = decoded.isSuspect || old !== undefined;
  if (isSuspect) checkTree(root, object, walk);
  else for (const check of root.checks) check(object, walk);
  if (scale) add(checkScale(scale, object));
  if (isSuspect || decoded.usesExtensions) {
    const { embedded, lists } = checkExtensions(root, object);
    add(embedded);
    // One repeated item anywhere in the old object excuses all those in the new.
    if (lists.length > 0 && !(old && checkExtensions(root, old).lists.length > 0)) add(lists);
  }

  if (!root.hasRules) return walk;
  if (!issues.some(({ reason }) => blocking.has(reason))) checkRules(root, object, pair, walk);
  else
    issues.push(
      issueAt(
        [],
        "FieldValueInvalid",
        "the validation rules were not run; mend the other issues first",
      ),
    );
  return walk;
}
