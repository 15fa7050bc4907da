import type { Key } from "@crds/validate";
import { isObject } from "../json.js";

/** A value that may be a Kubernetes object. */
export interface Manifest {
  /** The way to it, starting with the index of its value in the document. */
  readonly keys: readonly Key[];
  readonly object: unknown;
  readonly apiVersion: string | undefined;
  readonly kind: string | undefined;
  readonly name: string | undefined;
  readonly hasMetadata: boolean;
}

const text = (value: unknown): string | undefined => (typeof value === "string" && value ? value : undefined);

/** The objects among a document's values. Lists are unwrapped, as kubectl unwraps them. */
export function* manifestsIn(value: unknown, keys: readonly Key[] = []): Generator<Manifest> {
  if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) yield* manifestsIn(item, [...keys, index]);
    return;
  }
  const { apiVersion, kind, metadata, items } = isObject(value) ? value : ({} as { [key: string]: unknown });
  const name = isObject(metadata) ? (text(metadata.name) ?? text(metadata.generateName)) : undefined;
  // A kind may be called AccessList, and have `items`. A real list has no name.
  if (text(kind)?.endsWith("List") && Array.isArray(items) && !name) {
    const type = kind === "List" ? {} : { apiVersion, kind: String(kind).slice(0, -"List".length) };
    const typed = items.map((item) => (isObject(item) ? { ...type, ...item } : item));
    yield* manifestsIn(typed, [...keys, "items"]);
    return;
  }
  yield { keys, object: value, apiVersion: text(apiVersion), kind: text(kind), name, hasMetadata: isObject(metadata) };
}

const builtInGroups = new Set(
  [
    "admissionregistration",
    "apiextensions",
    "apiregistration",
    "apiserver.config",
    "audit",
    "authentication",
    "authorization",
    "certificates",
    "coordination",
    "discovery",
    "events",
    "flowcontrol.apiserver",
    "internal.apiserver",
    "kubelet.config",
    "kubeproxy.config",
    "kubescheduler.config",
    "kustomize.config",
    "networking",
    "node",
    "rbac.authorization",
    "resource",
    "scheduling",
    "storage",
    "storagemigration",
  ].map((group) => `${group}.k8s.io`),
);

/** Whether this is a version of one of Kubernetes' own groups, which no CRD defines. A CRD's group has a dot. */
export function isBuiltIn(apiVersion: string): boolean {
  const [group = ""] = apiVersion.split("/");
  return !group.includes(".") || builtInGroups.has(group);
}
