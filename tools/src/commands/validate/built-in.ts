// Kubernetes' own groups, which no CRD defines.

const dottedGroups = new Set(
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

/** The groups without a dot, with every kind that they serve or once served. */
const kindsByGroup = new Map(
  Object.entries({
    "": `Binding ComponentStatus ConfigMap Endpoints Event LimitRange Namespace Node
      PersistentVolume PersistentVolumeClaim Pod PodTemplate ReplicationController ResourceQuota
      Secret Service ServiceAccount`,
    apps: "ControllerRevision DaemonSet Deployment ReplicaSet StatefulSet",
    autoscaling: "HorizontalPodAutoscaler Scale",
    batch: "CronJob Job",
    extensions: "DaemonSet Deployment Ingress NetworkPolicy PodSecurityPolicy ReplicaSet",
    policy: "Eviction PodDisruptionBudget PodSecurityPolicy",
  }).map(([group, kinds]) => [group, new Set(kinds.split(/\s+/))]),
);

/** Returns the group of an `apiVersion`. A bare version is in the core group, which is "". */
export function groupOf(apiVersion: string): string {
  return /^v\d+((alpha|beta)\d+)?$/.test(apiVersion) ? "" : (apiVersion.split("/")[0] as string);
}

/** Tells whether a group is one of Kubernetes' own. */
export function isBuiltIn(group: string): boolean {
  return kindsByGroup.has(group) || dottedGroups.has(group);
}

/** Tells whether this is a built-in group that is known to have no such kind. */
export function lacksKind(group: string, kind: string): boolean {
  return kindsByGroup.get(group)?.has(kind) === false;
}
