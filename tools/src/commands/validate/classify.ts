// Tells custom resources from built-in objects and other tools' files, even when their `apiVersion`
// or `kind` is wrong.
import { basename } from "node:path";
import { isObject, type JsonObject } from "../../base/json.js";
import { groupOf, isBuiltIn, lacksKind } from "./built-in.js";
import type { Manifest } from "./manifests.js";
import type { Schemas } from "./schemas.js";

/** Why no cluster would take an object, whatever its schema. */
export interface Refusal {
  readonly path: string;
  readonly reason: string;
  readonly message: string;
}

/** Groups without a dot that belong to tools: Skaffold, and kustomize's built-in plugins. */
const toolGroups = new Set(["skaffold", "builtin"]);

/**
 * Returns a custom resource's `apiVersion` and `kind`, or a refusal if they are wrong, or "other"
 * for anything that is not a custom resource.
 */
export async function classify(
  manifest: Manifest,
  file: string,
  schemas: Schemas,
): Promise<{ apiVersion: string; kind: string } | Refusal | "other"> {
  const { apiVersion, kind, isItem } = manifest;
  const object = isObject(manifest.object) ? manifest.object : {};
  if (apiVersion && toolGroups.has(groupOf(apiVersion))) return "other";
  if (!apiVersion || !kind) {
    if (!isItem && !looksLikeObject(object, file)) return "other";
    return missingField(apiVersion ? "kind" : "apiVersion", object);
  }
  if (kind === "List" && object.items != null) {
    return { path: "items", reason: "FieldValueTypeInvalid", message: "must be a list" };
  }

  const group = groupOf(apiVersion);
  if (group.includes(".")) return isBuiltIn(group) ? "other" : { apiVersion, kind };
  // A kubeconfig has `apiVersion: v1` and `kind: Config`. Many CRDs have that kind too, so it would
  // otherwise look like a custom resource with the wrong `apiVersion`.
  if (!isItem && !("metadata" in object || "spec" in object)) return "other";
  if (isBuiltIn(group) && !lacksKind(group, kind)) return "other";

  const meant = (await schemas.apiVersionsOf(kind)).join(" or ");
  if (isBuiltIn(group)) {
    return meant ? notServed(`${apiVersion} has no kind ${kind}; use ${meant}`) : "other";
  }
  const remedy = meant ? `use ${meant}` : "a custom group has a dot, as in example.com/v1";
  return notServed(`${group} is not a built-in group; ${remedy}`);
}

function notServed(message: string): Refusal {
  return { path: "apiVersion", reason: "NotServed", message };
}

/**
 * Tells whether a value has two of an object's four usual fields, in any letter case. One is not
 * enough, since Chart.yaml has an `apiVersion`.
 */
function looksLikeObject(object: JsonObject, file: string): boolean {
  // A chart's values may have a `kind` or `metadata` beside a `spec`, and a kustomization needs no
  // `apiVersion`.
  const isValues = /(^|[-_.])values([-_.].*)?\.ya?ml$/.test(basename(file));
  if (isValues && !("metadata" in object && ("apiVersion" in object || "kind" in object))) {
    return false;
  }
  if (object.kind === "Kustomization" && !("spec" in object)) return false;
  const usual = Object.entries(object).filter(
    ([key, value]) =>
      /^(apiVersion|kind)$/i.test(key) || (/^(metadata|spec)$/i.test(key) && isObject(value)),
  );
  return usual.length >= 2;
}

function missingField(field: "apiVersion" | "kind", object: JsonObject): Refusal {
  const miscased = Object.keys(object).find(
    (key) => key !== field && key.toLowerCase() === field.toLowerCase(),
  );
  const message = miscased ? `must be spelt ${field}` : "is required, as a string";
  return { path: miscased ?? field, reason: "FieldValueRequired", message };
}
