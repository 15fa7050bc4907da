// The server's checks on built-in kinds are Go code. OpenAPI's `required` and `enum` are no
// substitute, since the server takes many objects that break them. So a check is made only if it
// is listed here, and the cluster tests hold each to the real server.
import type { JsonObject } from "../json.js";
import { dnsLabel, dnsSubdomain, type NameRule, qualifiedName } from "../metadata/names.js";
import { podRules, portName } from "./pods.js";
import {
  checkName,
  checkOneOf,
  checkUniqueNames,
  notNegative,
  port,
  type Report,
  type Rule,
  type Rules,
} from "./rule.js";

type ServiceSpec = {
  type?: string;
  clusterIP?: string;
  clusterIPs?: string[];
  ports?: { name?: string }[];
};

const dataKey: NameRule = (key) =>
  /^[-.\w]{1,253}$/.test(key) && key !== "." && !key.startsWith("..")
    ? undefined
    : "must be at most 253 letters, digits, '-', '_' and '.', and not start with '..'";

const withData: Rule = {
  check(object: JsonObject, report) {
    for (const field of ["data", "binaryData", "stringData"]) {
      for (const key in object[field] ?? {}) checkName(dataKey, key, [field, key], report);
    }
  },
};

function checkServicePorts(spec: ServiceSpec, report: Report): void {
  const { type, clusterIP, clusterIPs, ports = [] } = spec;
  const needsNoPort = type === "ExternalName" || clusterIP === "None" || clusterIPs?.[0] === "None";
  if (ports.length === 0 && !needsNoPort) report(["ports"], "FieldValueRequired", "is required");
  checkUniqueNames(ports, "ports", report);
  for (const [index, { name }] of ports.entries()) {
    if (name || ports.length === 1) continue;
    report(["ports", index, "name"], "FieldValueRequired", "is required beside other ports");
  }
}

function checkRequirement(
  { operator, values = [] }: { operator?: string; values?: string[] },
  report: Report,
): void {
  if (!operator) return;
  checkOneOf(["In", "NotIn", "Exists", "DoesNotExist"], operator, ["operator"], report);
  if ((operator === "In" || operator === "NotIn") && values.length === 0) {
    report(["values"], "FieldValueRequired", `is required with ${operator}`);
  }
}

// A metric's selector goes to its adapter unread, and often holds a cloud's names, which are no
// labels. An access review may have operators that only a later server knows.
const withFreeSelectors = [
  "HorizontalPodAutoscaler",
  "LocalSubjectAccessReview",
  "SelfSubjectAccessReview",
  "SubjectAccessReview",
];

const withSpec: Rule = { required: ["spec"] };
const binding: Rule = { required: ["roleRef"] };
const autoscalerSpec: Rule = {
  required: ["scaleTargetRef", "maxReplicas"],
  ranges: { maxReplicas: [1, Infinity], minReplicas: notNegative },
};
const webhook: Rule = {
  required: ["name", "clientConfig", "sideEffects", "admissionReviewVersions"],
  enums: ["failurePolicy", "matchPolicy", "sideEffects"],
  ranges: { timeoutSeconds: [1, 30] },
};

/** The rules of all built-in types. */
export const rules: Rules = {
  ...podRules,
  "meta.v1.LabelSelector": { labels: ["matchLabels"], exceptIn: withFreeSelectors },
  "meta.v1.LabelSelectorRequirement": {
    required: ["key", "operator"],
    names: { key: qualifiedName },
    check: checkRequirement,
    exceptIn: withFreeSelectors,
  },

  "core.v1.ConfigMap": withData,
  "core.v1.Secret": withData,
  "core.v1.Service": withSpec,
  "core.v1.ServiceSpec": {
    enums: ["type", "sessionAffinity", "externalTrafficPolicy", "internalTrafficPolicy"],
    labels: ["selector"],
    check: checkServicePorts,
  },
  "core.v1.ServicePort": {
    required: ["port"],
    enums: ["protocol"],
    ranges: { port, targetPort: [0, port[1]] },
    names: { name: dnsLabel, targetPort: portName },
  },
  "core.v1.PersistentVolume": withSpec,
  "core.v1.PersistentVolumeSpec": {
    enums: ["accessModes", "persistentVolumeReclaimPolicy", "volumeMode"],
    required: ["accessModes"],
  },
  "core.v1.PersistentVolumeClaim": withSpec,
  "core.v1.PersistentVolumeClaimSpec": {
    required: ["accessModes", "resources"],
    enums: ["accessModes", "volumeMode"],
    names: { storageClassName: dnsSubdomain },
  },
  "core.v1.Taint": { required: ["key", "effect"], enums: ["effect"] },

  "admissionregistration.v1.MutatingWebhook": webhook,
  "admissionregistration.v1.ValidatingWebhook": webhook,
  "admissionregistration.v1.RuleWithOperations": {
    required: ["operations", "apiGroups", "apiVersions", "resources"],
    enums: ["operations"],
  },
  "admissionregistration.v1.ServiceReference": { required: ["name", "namespace"] },
  "autoscaling.v1.HorizontalPodAutoscaler": withSpec,
  "autoscaling.v1.HorizontalPodAutoscalerSpec": autoscalerSpec,
  "autoscaling.v1.CrossVersionObjectReference": { required: ["kind", "name"] },
  "autoscaling.v2.HorizontalPodAutoscaler": withSpec,
  "autoscaling.v2.HorizontalPodAutoscalerSpec": autoscalerSpec,
  "autoscaling.v2.CrossVersionObjectReference": { required: ["kind", "name"] },
  "autoscaling.v2.MetricSpec": { required: ["type"] },
  "discovery.v1.EndpointSlice": { required: ["addressType"], enums: ["addressType"] },
  "networking.v1.Ingress": withSpec,
  "networking.v1.HTTPIngressRuleValue": { required: ["paths"] },
  "networking.v1.HTTPIngressPath": { required: ["pathType", "backend"], enums: ["pathType"] },
  "networking.v1.IngressServiceBackend": { required: ["name", "port"], names: { name: dnsLabel } },
  "networking.v1.IngressClassSpec": { required: ["controller"] },
  "networking.v1.NetworkPolicySpec": { enums: ["policyTypes"] },
  "networking.v1.NetworkPolicyPort": {
    enums: ["protocol"],
    ranges: { port },
    names: { port: portName },
  },
  "networking.v1.IPBlock": { required: ["cidr"] },
  "node.v1.RuntimeClass": { required: ["handler"], names: { handler: dnsLabel } },
  "policy.v1.PodDisruptionBudgetSpec": {
    ranges: { minAvailable: notNegative, maxUnavailable: notNegative },
    check({ minAvailable, maxUnavailable }: JsonObject, report) {
      if (minAvailable === undefined || maxUnavailable === undefined) return;
      report(["maxUnavailable"], "FieldValueInvalid", "cannot go with minAvailable");
    },
  },
  "rbac.v1.ClusterRoleBinding": binding,
  "rbac.v1.RoleBinding": binding,
  "rbac.v1.PolicyRule": {
    required: ["verbs"],
    check(rule: { [field: string]: string[] | undefined }, report) {
      for (const field of rule.nonResourceURLs?.length ? [] : ["apiGroups", "resources"]) {
        if (!rule[field]?.length) report([field], "FieldValueRequired", "is required");
      }
    },
  },
  "rbac.v1.RoleRef": {
    required: ["kind", "name"],
    check({ kind }: JsonObject, report, owner) {
      const kinds = owner === "RoleBinding" ? ["Role", "ClusterRole"] : ["ClusterRole"];
      if (kind) checkOneOf(kinds, kind, ["kind"], report);
    },
  },
  "rbac.v1.Subject": {
    required: ["kind", "name"],
    check({ kind, namespace }: JsonObject, report, owner) {
      if (kind) checkOneOf(["ServiceAccount", "User", "Group"], kind, ["kind"], report);
      if (kind === "ServiceAccount" && owner === "ClusterRoleBinding" && !namespace) {
        report(["namespace"], "FieldValueRequired", "is required");
      }
    },
  },
  "storage.v1.StorageClass": {
    required: ["provisioner"],
    enums: ["reclaimPolicy", "volumeBindingMode"],
  },
};
