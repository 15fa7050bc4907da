// The server's checks on pods, and on the workloads that make them:
// https://github.com/kubernetes/kubernetes/blob/master/pkg/apis/core/validation/validation.go
import type { Key } from "../issue.js";
import { getOwn, type JsonObject, showValue } from "../json.js";
import { dnsLabel, dnsSubdomain, type NameRule, qualifiedName } from "../metadata/names.js";
import {
  checkLabels,
  checkOneOf,
  checkUniqueNames,
  notNegative,
  port,
  type Report,
  type Rule,
  type Rules,
} from "./rule.js";

type Named = { name?: string };
type Labels = { [key: string]: string };
type PodSpec = {
  containers?: (Named & { volumeMounts?: Named[] })[];
  initContainers?: PodSpec["containers"];
  volumes?: Named[];
  restartPolicy?: string;
  hostname?: string;
  subdomain?: string;
};
type Template = { metadata?: { labels?: Labels }; spec?: PodSpec };
type Workload = {
  selector?: { matchLabels?: Labels; matchExpressions?: unknown[] };
  template?: Template;
  volumeClaimTemplates?: { metadata?: Named }[];
};

/** The name of a port, as IANA has it. */
export const portName: NameRule = (name) =>
  name.length <= 15 && /^[a-z\d]+(-[a-z\d]+)*$/.test(name) && /[a-z]/.test(name)
    ? undefined
    : "must be at most 15 lower-case letters, digits and single inner dashes, with a letter";

function checkMounts(spec: PodSpec, claims: Named[], at: Key[], report: Report): void {
  const volumes = new Set([...(spec.volumes ?? []), ...claims].map(({ name }) => name));
  for (const list of ["initContainers", "containers"] as const) {
    for (const [index, { volumeMounts = [] }] of (spec[list] ?? []).entries()) {
      for (const [mount, { name }] of volumeMounts.entries()) {
        if (!name || volumes.has(name)) continue;
        const keys = [...at, list, index, "volumeMounts", mount, "name"];
        report(keys, "FieldValueInvalid", `no volume is called ${showValue(name)}`);
      }
    }
  }
}

function checkWorkload({ selector, template }: Workload, report: Report): void {
  const policy = template?.spec?.restartPolicy;
  if (policy) checkOneOf(["Always"], policy, ["template", "spec", "restartPolicy"], report);
  if (!selector || !template) return;
  const wanted = Object.entries(selector.matchLabels ?? {});
  if (wanted.length === 0 && !selector.matchExpressions?.length) {
    report(["selector"], "FieldValueInvalid", "must not be empty");
  }
  for (const [key, value] of wanted) {
    if (getOwn(template.metadata?.labels, key) === value) continue;
    const message = "does not match the labels of the template";
    report(["selector", "matchLabels", key], "FieldValueInvalid", message);
  }
}

/** Takes the place of a volume that the server drops, so that the others keep their indexes. */
const soundVolume = (index: number): Named => ({ name: `dropped-volume-${index}` });

/** A StatefulSet names its pods' hosts itself, and its claims replace volumes of their names. */
function withoutOverridden(set: Workload): JsonObject {
  const { template, volumeClaimTemplates = [] } = set;
  if (!template?.spec) return set;
  const claims = volumeClaimTemplates.map(({ metadata }) => metadata?.name);
  const { hostname: _hostname, subdomain: _subdomain, ...spec } = template.spec;
  const volumes = spec.volumes?.map((volume, index) =>
    volume.name && claims.includes(volume.name) ? soundVolume(index) : volume,
  );
  return { ...set, template: { ...template, spec: { ...spec, volumes } } };
}

const workload: Rule = {
  required: ["selector", "template"],
  ranges: { replicas: notNegative, minReadySeconds: notNegative },
  check: checkWorkload,
};
const withSpec: Rule = { required: ["spec"] };
const withPort: Rule = { required: ["port"], ranges: { port }, names: { port: portName } };
const handlers = ["exec", "httpGet", "tcpSocket", "grpc"];

/** The rules of the types within pods and workloads. */
export const podRules: Rules = {
  "core.v1.Pod": withSpec,
  "core.v1.PodTemplateSpec": {
    ...withSpec,
    check: ({ metadata }: Template, report) =>
      checkLabels(metadata?.labels, ["metadata", "labels"], report),
  },
  "core.v1.PodSpec": {
    required: ["containers"],
    enums: ["dnsPolicy", "restartPolicy"],
    names: { hostname: dnsLabel, subdomain: dnsLabel, serviceAccountName: dnsSubdomain },
    labels: ["nodeSelector"],
    check(spec: PodSpec, report, kind) {
      checkUniqueNames(spec.containers, "containers", report);
      checkUniqueNames(spec.volumes, "volumes", report);
      if (kind !== "StatefulSet") checkMounts(spec, [], [], report);
    },
  },
  "core.v1.Container": {
    required: ["name", "image"],
    enums: ["imagePullPolicy", "terminationMessagePolicy"],
    names: { name: dnsLabel },
    check: ({ ports }: { ports?: Named[] }, report) => checkUniqueNames(ports, "ports", report),
  },
  "core.v1.ContainerPort": {
    required: ["containerPort"],
    enums: ["protocol"],
    ranges: { containerPort: port, hostPort: [0, port[1]] },
    names: { name: portName },
  },
  "core.v1.EnvVar": {
    required: ["name"],
    check({ value, valueFrom }: JsonObject, report) {
      if (value && valueFrom) report(["valueFrom"], "FieldValueInvalid", "cannot go with a value");
    },
  },
  "core.v1.ConfigMapKeySelector": { required: ["name", "key"], names: { name: dnsSubdomain } },
  "core.v1.SecretKeySelector": { required: ["name", "key"], names: { name: dnsSubdomain } },
  "core.v1.ConfigMapEnvSource": { required: ["name"] },
  "core.v1.SecretEnvSource": { required: ["name"] },
  "core.v1.ObjectFieldSelector": { required: ["fieldPath"] },
  "core.v1.Probe": {
    ranges: {
      initialDelaySeconds: notNegative,
      timeoutSeconds: notNegative,
      periodSeconds: notNegative,
      successThreshold: notNegative,
      failureThreshold: notNegative,
    },
    check(probe: JsonObject, report) {
      if (handlers.filter((name) => probe[name]).length === 1) return;
      report([], "FieldValueInvalid", `must have exactly one of ${handlers.join(", ")}`);
    },
  },
  "core.v1.ExecAction": { required: ["command"] },
  "core.v1.HTTPGetAction": { ...withPort, enums: ["scheme"] },
  "core.v1.TCPSocketAction": withPort,
  "core.v1.SeccompProfile": { required: ["type"], enums: ["type"] },
  "core.v1.Toleration": { enums: ["operator", "effect"], names: { key: qualifiedName } },
  "core.v1.NodeSelectorRequirement": {
    required: ["key", "operator"],
    enums: ["operator"],
    // A feature gate drops a device's own selector.
    exceptIn: ["ResourceSlice"],
  },
  "core.v1.PodAffinityTerm": { required: ["topologyKey"] },
  "core.v1.WeightedPodAffinityTerm": { required: ["weight"], ranges: { weight: [1, 100] } },
  "core.v1.TopologySpreadConstraint": {
    required: ["maxSkew", "topologyKey", "whenUnsatisfiable"],
    enums: ["whenUnsatisfiable"],
    ranges: { maxSkew: [1, Infinity] },
  },
  "core.v1.Volume": {
    required: ["name"],
    names: { name: dnsLabel },
    // A feature gate drops the whole of an image volume.
    asChecked: (volume: JsonObject) => (volume.image ? soundVolume(0) : volume),
  },
  "core.v1.VolumeMount": { required: ["name", "mountPath"] },
  "core.v1.VolumeProjection": { gated: ["clusterTrustBundle", "podCertificate"] },
  "core.v1.ConfigMapVolumeSource": { required: ["name"], ranges: { defaultMode: [0, 0o777] } },
  "core.v1.SecretVolumeSource": { required: ["secretName"], ranges: { defaultMode: [0, 0o777] } },
  "core.v1.KeyToPath": { required: ["key", "path"] },
  "core.v1.HostPathVolumeSource": { required: ["path"], enums: ["type"] },
  "core.v1.PersistentVolumeClaimVolumeSource": { required: ["claimName"] },

  "apps.v1.Deployment": withSpec,
  "apps.v1.DeploymentSpec": workload,
  "apps.v1.DeploymentStrategy": { enums: ["type"] },
  "apps.v1.DaemonSet": withSpec,
  "apps.v1.DaemonSetSpec": workload,
  "apps.v1.DaemonSetUpdateStrategy": { enums: ["type"] },
  "apps.v1.ReplicaSet": withSpec,
  "apps.v1.ReplicaSetSpec": workload,
  "apps.v1.StatefulSet": withSpec,
  "apps.v1.StatefulSetSpec": {
    ...workload,
    enums: ["podManagementPolicy"],
    asChecked: withoutOverridden,
    check(spec: Workload, report) {
      checkWorkload(spec, report);
      const claims = (spec.volumeClaimTemplates ?? []).map(({ metadata = {} }) => metadata);
      checkMounts(spec.template?.spec ?? {}, claims, ["template", "spec"], report);
    },
  },
  "apps.v1.StatefulSetUpdateStrategy": { enums: ["type"] },
  "batch.v1.Job": withSpec,
  "batch.v1.JobSpec": {
    required: ["template"],
    enums: ["completionMode"],
    ranges: {
      parallelism: notNegative,
      completions: notNegative,
      backoffLimit: notNegative,
      ttlSecondsAfterFinished: notNegative,
    },
    check({ template }: Workload, report) {
      const keys = ["template", "spec", "restartPolicy"];
      const policy = template?.spec?.restartPolicy;
      if (policy) checkOneOf(["OnFailure", "Never"], policy, keys, report);
      else if (template?.spec) report(keys, "FieldValueRequired", "must be OnFailure or Never");
    },
  },
  "batch.v1.CronJob": withSpec,
  "batch.v1.CronJobSpec": { required: ["schedule", "jobTemplate"], enums: ["concurrencyPolicy"] },
  "batch.v1.JobTemplateSpec": withSpec,
};
