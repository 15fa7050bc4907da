import type { CustomResourceDefinition } from "@crds/core";
import { isObject, type JsonObject } from "../../base/json.js";
import { fieldAt, type Place, Problem } from "../../base/problem.js";
import { nameRules } from "../model/index.js";

/** Returns a name if the API server would accept it, and otherwise throws the reason. */
export function checkName(value: unknown, rule: keyof typeof nameRules, place: Place): string {
  const { pattern, expected } = nameRules[rule];
  if (typeof value === "string" && pattern.test(value)) return value;
  if (value == null) throw new Problem(place, "the field is missing", `Set it to ${expected}.`);
  const remedy = String(value).includes("{{") ? "Render the template first." : `Use ${expected}.`;
  throw new Problem(place, `${JSON.stringify(value)} is not a valid name`, remedy);
}

/** Reads a CRD's `spec.names`, without filling in defaults. */
export function readNames(value: unknown, place: Place): CustomResourceDefinition["spec"]["names"] {
  const raw: JsonObject = isObject(value) ? value : {};
  const list = (key: string): object | false =>
    Array.isArray(raw[key]) && raw[key].length > 0 && { [key]: raw[key].map(String) };
  return {
    kind: checkName(raw.kind, "kind", fieldAt(place, "kind")),
    plural: checkName(raw.plural, "label", fieldAt(place, "plural")),
    ...(Boolean(raw.singular) && { singular: String(raw.singular) }),
    ...(Boolean(raw.listKind) && {
      listKind: checkName(raw.listKind, "kind", fieldAt(place, "listKind")),
    }),
    ...list("shortNames"),
    ...list("categories"),
  };
}
