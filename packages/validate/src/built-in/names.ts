// Each built-in kind has its own rule for names, which OpenAPI does not state.
import type { Descriptor } from "@crds/core";
import {
  dns1035Label,
  dnsLabel,
  dnsSubdomain,
  type NameRule,
  pathSegment,
} from "../metadata/names.js";

const withSubdomains = new Set(
  `CSINode CSIStorageCapacity ConfigMap ControllerRevision DaemonSet Deployment DeviceClass
  EndpointSlice Endpoints FlowSchema HorizontalPodAutoscaler Ingress IngressClass Job Lease
  LimitRange MutatingWebhookConfiguration NetworkPolicy Node PersistentVolume PersistentVolumeClaim
  Pod PodTemplate PriorityClass PriorityLevelConfiguration ReplicaSet ReplicationController
  ResourceClaim ResourceClaimTemplate ResourceQuota ResourceSlice RuntimeClass Secret ServiceAccount
  ServiceCIDR StorageClass ValidatingAdmissionPolicy ValidatingAdmissionPolicyBinding
  ValidatingWebhookConfiguration VolumeAttachment VolumeAttributesClass`.split(/\s+/),
);

/** A CronJob's name must leave room for the suffix of its Jobs' names. */
const cronJobName: NameRule = (name) =>
  name.length > 52 ? "must be at most 52 characters long" : dnsSubdomain(name);

/** Whether a kind is a request, which the server answers without a look at its metadata. */
export function isRequestOnly({ kind }: Descriptor<unknown>): boolean {
  return kind.endsWith("Review") || kind === "Binding";
}

/**
 * Returns the rule for a kind's names. Any other kind gets the one rule that holds for all.
 * @param minor The server's minor version, if it is known.
 */
export function nameRuleOf({ kind }: Descriptor<unknown>, minor: number | undefined): NameRule {
  // From 1.36 a Service's name may start with a digit, as RelaxedServiceNameValidation is on:
  // https://github.com/kubernetes/kubernetes/pull/136389
  if (kind === "Service") return minor !== undefined && minor < 36 ? dns1035Label : dnsLabel;
  if (kind === "Namespace" || kind === "StatefulSet") return dnsLabel;
  if (kind === "CronJob") return cronJobName;
  return withSubdomains.has(kind) ? dnsSubdomain : pathSegment;
}
