// What a controller writes about the objects that it looks after.
import type { OwnerReference } from "@crds/core";
import { ClientError } from "./errors.js";

/** What a controller has to say in one entry of `status.conditions`. */
export interface ConditionReport {
  readonly type: string;
  readonly status: "True" | "False" | "Unknown";
  readonly reason?: string;
  readonly message?: string;
  /** The default is the object's generation. Pass `undefined` for a kind that lacks this field. */
  readonly observedGeneration?: number | undefined;
}

/** The entry that {@link setCondition} makes of a report. */
export type Condition<Report extends ConditionReport = ConditionReport> = Omit<
  Report,
  "observedGeneration"
> & { lastTransitionTime: string; observedGeneration?: number };

interface HasConditions {
  readonly metadata: { readonly generation?: number };
  status?: { conditions?: { type?: string; status?: string; lastTransitionTime?: unknown }[] };
}

/**
 * Adds or replaces an entry of an object's `status.conditions`, in place, and returns the entry.
 * Its `lastTransitionTime` changes only when its status does. Nothing is sent.
 *
 * @example
 * const ready = setCondition(widget, { type: "Ready", status: "True", reason: "Built" });
 * await widgets.applyStatus(widget.metadata.name, { conditions: [ready] });
 */
export function setCondition<const Report extends ConditionReport>(
  object: HasConditions,
  report: Report,
): Condition<Report> {
  const conditions = object.status?.conditions ?? [];
  const before = conditions.find(({ type }) => type === report.type);
  const since = before?.status === report.status ? before.lastTransitionTime : undefined;
  // Kubernetes' own timestamps have whole seconds.
  const now = new Date().toISOString().replace(/\.\d+Z$/, "Z");
  const entry = {
    observedGeneration: object.metadata.generation,
    ...report,
    lastTransitionTime: typeof since === "string" ? since : now,
  };
  const updated = before
    ? conditions.map((other) => (other === before ? entry : other))
    : [...conditions, entry];
  object.status = { ...object.status, conditions: updated };
  return entry;
}

/** The options of {@link ownerReference}. */
export interface OwnerOptions {
  /** Whether the owner is the one that manages the child: true by default. */
  controller?: boolean | undefined;
  /** Whether a foreground deletion of the owner waits for the child. It follows `controller`. */
  blockOwnerDeletion?: boolean | undefined;
}

/**
 * Makes an entry for a child's `metadata.ownerReferences`, so that the child is deleted with its
 * owner. A namespaced owner can own only objects in its own namespace.
 *
 * @example
 * const metadata = { name: "settings", ownerReferences: [ownerReference(widget)] };
 */
export function ownerReference(
  owner: { apiVersion: string; kind: string; metadata: { name: string; uid: string } },
  { controller = true, blockOwnerDeletion = controller }: OwnerOptions = {},
): OwnerReference {
  const { apiVersion, kind, metadata } = owner;
  if (!metadata?.uid) {
    throw new ClientError(`This ${kind} has no uid: pass an owner that came from the server.`);
  }
  const { name, uid } = metadata;
  return { apiVersion, kind, name, uid, controller, blockOwnerDeletion };
}
