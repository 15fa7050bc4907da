// The fields and columns that Crossplane adds to the kinds of a CompositeResourceDefinition.
// https://github.com/crossplane/crossplane-runtime/tree/main/pkg/xcrd
import type { JsonObject } from "../../base/json.js";

/** The three scopes of a composite resource, and the claim that a legacy one may offer. */
export type Role = "Namespaced" | "Cluster" | "LegacyCluster" | "Claim";

const string = { type: "string" };
const time = { type: "string", format: "date-time" };
const labels = { type: "object", additionalProperties: string };

/** Makes the schema of an object whose fields are strings, except for those in `others`. */
function record(required: string[], optional: string[] = [], others: JsonObject = {}): JsonObject {
  const strings = Object.fromEntries([...required, ...optional].map((name) => [name, string]));
  return { type: "object", required, properties: { ...strings, ...others } };
}

const selector = record(["matchLabels"], [], { matchLabels: labels });

/** Only Crossplane 1 has this field, but nothing in a definition tells which major reads it. */
const publishConnectionDetailsTo = record(["name"], [], {
  configRef: record([], ["name"]),
  metadata: record([], ["type"], { labels, annotations: labels }),
});

/** Returns the fields that Crossplane adds to `spec`, given the definition's own `spec`. */
export function specFields(role: Role, definition: JsonObject): JsonObject {
  const updatePolicy = { ...string, enum: ["Automatic", "Manual"] };
  const selection = {
    compositionRef: record(["name"]),
    compositionSelector: selector,
    compositionRevisionRef: record(["name"]),
    compositionRevisionSelector: selector,
  };
  if (role === "Claim") {
    return {
      ...selection,
      compositionUpdatePolicy: updatePolicy,
      compositeDeletePolicy: {
        ...string,
        enum: ["Background", "Foreground"],
        default: definition.defaultCompositeDeletePolicy ?? "Background",
      },
      resourceRef: record(["apiVersion", "kind", "name"]),
      writeConnectionSecretToRef: record(["name"]),
      publishConnectionDetailsTo,
    };
  }
  const composed = record(
    ["apiVersion", "kind"],
    role === "Namespaced" ? ["name"] : ["name", "namespace"],
  );
  const machinery = {
    ...selection,
    compositionUpdatePolicy: {
      ...updatePolicy,
      default: definition.defaultCompositionUpdatePolicy ?? "Automatic",
    },
    resourceRefs: { type: "array", items: composed, "x-kubernetes-list-type": "atomic" },
  };
  if (role !== "LegacyCluster") return { crossplane: record([], [], machinery) };
  return {
    ...machinery,
    claimRef: record(["apiVersion", "kind", "namespace", "name"]),
    writeConnectionSecretToRef: record(["name", "namespace"]),
    publishConnectionDetailsTo,
  };
}

/** Returns the fields that Crossplane adds to `status`. */
export function statusFields(role: Role): JsonObject {
  const conditions = {
    type: "array",
    items: record(["lastTransitionTime", "reason", "status", "type"], ["message"], {
      lastTransitionTime: time,
      observedGeneration: { type: "integer", format: "int64" },
    }),
    "x-kubernetes-list-type": "map",
    "x-kubernetes-list-map-keys": ["type"],
  };
  if (role === "Namespaced" || role === "Cluster") return { conditions };
  return {
    conditions,
    connectionDetails: record([], [], { lastPublishedTime: time }),
    claimConditionTypes: { type: "array", items: string, "x-kubernetes-list-type": "set" },
  };
}

/** Returns the printer columns that Crossplane adds after a definition's own. */
export function printerColumns(role: Role): JsonObject[] {
  const column = (name: string, jsonPath: string): JsonObject => ({ name, jsonPath, ...string });
  const machinery = role === "LegacyCluster" ? ".spec" : ".spec.crossplane";
  const revision = column("COMPOSITIONREVISION", `${machinery}.compositionRevisionRef.name`);
  return [
    column("SYNCED", ".status.conditions[?(@.type=='Synced')].status"),
    column("READY", ".status.conditions[?(@.type=='Ready')].status"),
    ...(role === "Claim"
      ? [column("CONNECTION-SECRET", ".spec.writeConnectionSecretToRef.name")]
      : [column("COMPOSITION", `${machinery}.compositionRef.name`), { ...revision, priority: 1 }]),
    { ...column("AGE", ".metadata.creationTimestamp"), type: "date" },
  ];
}
