# Sound objects of built-in kinds, which between them have every type that src/built-in has a rule
# for. `shared` holds only anchors.
shared:
  - &labels { app: shop }
  - &selector
    matchLabels: *labels
    matchExpressions: [{ key: app, operator: In, values: [shop] }]
  - &small { containers: [{ name: web, image: "shop:1" }] }
  - &template { metadata: { labels: *labels }, spec: *small }
  - &claim
    accessModes: [ReadWriteOnce]
    volumeMode: Filesystem
    storageClassName: fast
    resources: { requests: { storage: 1Gi } }
  - &job
    parallelism: 2
    completions: 2
    backoffLimit: 1
    ttlSecondsAfterFinished: 60
    completionMode: Indexed
    template: { spec: { <<: *small, restartPolicy: Never } }
  - &webhook
    name: check.example.com
    sideEffects: None
    failurePolicy: Ignore
    matchPolicy: Equivalent
    timeoutSeconds: 5
    admissionReviewVersions: [v1]
    clientConfig: { service: { name: hook, namespace: default, port: 443 }, caBundle: YQ== }
    objectSelector: { matchLabels: *labels }
    rules:
      - { operations: [CREATE], apiGroups: [example.com], apiVersions: [v1], resources: [saws] }
  - &target { apiVersion: apps/v1, kind: Deployment, name: shop }
  - &rule { apiGroups: [""], resources: [pods], verbs: [get] }
objects:
  - apiVersion: v1
    kind: Pod
    metadata: { name: shop, labels: *labels, annotations: { example.com/note: a } }
    spec:
      dnsPolicy: ClusterFirst
      restartPolicy: OnFailure
      hostname: shop
      subdomain: shops
      serviceAccountName: shop
      nodeSelector: { disk: ssd }
      securityContext: { runAsUser: 1000, seccompProfile: { type: RuntimeDefault } }
      tolerations: [{ key: busy, operator: Equal, value: very, effect: NoSchedule }]
      topologySpreadConstraints:
        - { maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule }
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms: [{ matchExpressions: [{ key: zone, operator: Exists }] }]
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - { weight: 10, podAffinityTerm: { topologyKey: zone, labelSelector: *selector } }
      initContainers: [{ name: init, image: "shop:1", command: [prepare] }]
      containers:
        - name: web
          image: shop:1
          imagePullPolicy: Always
          terminationMessagePolicy: File
          ports: [{ name: http, containerPort: 80, hostPort: 8080, protocol: TCP }]
          resources: { requests: { cpu: 0.5, memory: 64Mi }, limits: { cpu: 1 } }
          env:
            - { name: A, value: "1" }
            - { name: B, valueFrom: { configMapKeyRef: { name: shop, key: b } } }
            - { name: C, valueFrom: { secretKeyRef: { name: shop, key: c } } }
            - { name: D, valueFrom: { fieldRef: { fieldPath: metadata.name } } }
          envFrom: [{ configMapRef: { name: shop } }, { secretRef: { name: shop } }]
          livenessProbe:
            httpGet: { port: http, scheme: HTTP, httpHeaders: [{ name: Accept, value: a }] }
            initialDelaySeconds: 1
            timeoutSeconds: 1
            periodSeconds: 1
            successThreshold: 1
            failureThreshold: 1
          readinessProbe: { tcpSocket: { port: 80 } }
          startupProbe: { exec: { command: [check] } }
          volumeMounts: [{ name: config, mountPath: /etc/shop, readOnly: true }]
      volumes:
        - name: config
          configMap: { name: shop, defaultMode: 420, items: [{ key: a, path: a }] }
        - { name: secret, secret: { secretName: shop, defaultMode: 256 } }
        - { name: host, hostPath: { path: /srv, type: Directory } }
        - { name: data, persistentVolumeClaim: { claimName: data } }
        - { name: scratch, emptyDir: { sizeLimit: 1Gi } }
        - name: mixed
          projected: { sources: [{ configMap: { name: shop, items: [{ key: a, path: a }] } }] }
  - { apiVersion: v1, kind: PodTemplate, metadata: { name: shop }, template: *template }
  - apiVersion: v1
    kind: ReplicationController
    metadata: { name: shop }
    spec: { replicas: 1, selector: *labels, template: *template }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: shop, creationTimestamp: null }
    data: { a.txt: b }
    binaryData: { c: YQ== }
    immutable: true
  - apiVersion: v1
    kind: Secret
    metadata: { generateName: shop- }
    type: Opaque
    data: { a: YQ== }
    stringData: { b: c }
  - apiVersion: v1
    kind: Service
    metadata: { name: shop }
    spec:
      type: NodePort
      sessionAffinity: None
      externalTrafficPolicy: Local
      internalTrafficPolicy: Cluster
      selector: *labels
      ports:
        - { name: http, port: 80, targetPort: http, protocol: TCP }
        - { name: admin, port: 81, targetPort: 8081 }
  - { apiVersion: v1, kind: Service, metadata: { name: peers }, spec: { clusterIP: None } }
  - apiVersion: v1
    kind: Service
    metadata: { name: away }
    spec: { type: ExternalName, externalName: example.com }
  - apiVersion: v1
    kind: Endpoints
    metadata: { name: shop }
    subsets: [{ addresses: [{ ip: 192.0.2.1 }], ports: [{ port: 80 }] }]
  - { apiVersion: v1, kind: Namespace, metadata: { name: shop }, status: { phase: Active } }
  - { apiVersion: v1, kind: ServiceAccount, metadata: { name: shop }, secrets: [{ name: a }] }
  - apiVersion: v1
    kind: Node
    metadata: { name: one.example.com }
    spec: { taints: [{ key: busy, effect: NoSchedule, timeAdded: "2024-01-31T12:00:00Z" }] }
  - apiVersion: v1
    kind: LimitRange
    metadata: { name: shop }
    spec: { limits: [{ type: Container, default: { cpu: 500m } }] }
  - { apiVersion: v1, kind: ResourceQuota, metadata: { name: shop }, spec: { hard: { pods: 10 } } }
  - apiVersion: v1
    kind: PersistentVolume
    metadata: { name: shop }
    spec:
      accessModes: [ReadWriteOnce]
      capacity: { storage: 1Gi }
      volumeMode: Filesystem
      persistentVolumeReclaimPolicy: Retain
      hostPath: { path: /srv }
  - { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: shop }, spec: *claim }
  - apiVersion: v1
    kind: Event
    metadata: { name: "shop:started" }
    involvedObject: { kind: Pod, name: shop, namespace: default }
    firstTimestamp: "2024-01-31T12:00:00Z"
    eventTime: null
  - apiVersion: apps/v1
    kind: Deployment
    metadata: { name: shop }
    spec:
      replicas: 2
      minReadySeconds: 1
      strategy: { type: RollingUpdate, rollingUpdate: { maxSurge: 25%, maxUnavailable: 0 } }
      selector: *selector
      template:
        metadata: { labels: *labels, creationTimestamp: null }
        spec: { <<: *small, restartPolicy: Always }
    status: { replicas: 1, conditions: [{ type: Available, status: "True" }] }
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: { name: shop }
    spec:
      replicas: 1
      serviceName: peers
      podManagementPolicy: Parallel
      updateStrategy: { type: OnDelete }
      selector: { matchLabels: *labels }
      template:
        metadata: { labels: *labels }
        spec:
          containers: [{ name: db, image: "db:1", volumeMounts: [{ name: data, mountPath: /db }] }]
          # The server replaces these two before it checks them.
          hostname: Not_Used
          volumes: [{ name: data, persistentVolumeClaim: { claimName: "" } }]
      volumeClaimTemplates: [{ metadata: { name: data }, spec: *claim }]
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: { name: shop }
    spec: { selector: *selector, template: *template, updateStrategy: { type: OnDelete } }
  - apiVersion: apps/v1
    kind: ReplicaSet
    metadata: { name: shop }
    spec: { replicas: 1, selector: { matchLabels: *labels }, template: *template }
  - apiVersion: apps/v1
    kind: ControllerRevision
    metadata: { name: shop }
    revision: 1
    data: { any: thing }
  - { apiVersion: batch/v1, kind: Job, metadata: { name: shop }, spec: *job }
  - apiVersion: batch/v1
    kind: CronJob
    metadata: { name: shop }
    spec: { schedule: "0 3 * * *", concurrencyPolicy: Forbid, jobTemplate: { spec: *job } }
  - apiVersion: autoscaling/v1
    kind: HorizontalPodAutoscaler
    metadata: { name: shop }
    spec: { scaleTargetRef: *target, minReplicas: 1, maxReplicas: 3 }
  - apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
    metadata: { name: shop }
    spec:
      scaleTargetRef: *target
      maxReplicas: 3
      metrics:
        - type: Resource
          resource: { name: cpu, target: { type: Utilization, averageUtilization: 80 } }
        - type: External
          external:
            metric:
              name: queue.example.com|backlog
              selector:
                matchLabels: { resource.labels.topic: projects/shop/topics/orders }
                matchExpressions: [{ key: "queue|region", operator: Exists }]
            target: { type: AverageValue, averageValue: 30 }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: shop }
    spec:
      tls: [{ hosts: [example.com], secretName: shop }]
      rules:
        - host: example.com
          http:
            paths:
              - path: /
                pathType: Prefix
                backend: { service: { name: shop, port: { number: 80 } } }
  - apiVersion: networking.k8s.io/v1
    kind: IngressClass
    metadata: { name: shop }
    spec: { controller: example.com/ingress }
  - apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata: { name: shop }
    spec:
      podSelector: *selector
      policyTypes: [Ingress]
      ingress:
        [{ from: [{ ipBlock: { cidr: 192.0.2.0/24 } }], ports: [{ port: 80, protocol: TCP }] }]
  - apiVersion: discovery.k8s.io/v1
    kind: EndpointSlice
    metadata: { name: shop }
    addressType: IPv4
    endpoints: [{ addresses: [192.0.2.1] }]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: { name: Shop_budget }
    spec: { minAvailable: 1, selector: *selector }
  - {
      apiVersion: rbac.authorization.k8s.io/v1,
      kind: Role,
      metadata: { name: "shop:read" },
      rules: [*rule],
    }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRole
    metadata: { name: "shop:read" }
    rules: [*rule, { nonResourceURLs: [/healthz], verbs: [get] }]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: { name: "shop:read" }
    roleRef: { apiGroup: rbac.authorization.k8s.io, kind: Role, name: "shop:read" }
    subjects: [{ kind: ServiceAccount, name: shop }, { kind: User, name: someone }]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRoleBinding
    metadata: { name: "shop:read" }
    roleRef: { kind: ClusterRole, name: view }
    subjects: [{ kind: ServiceAccount, name: shop, namespace: default }]
  - apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: { name: fast }
    provisioner: example.com/disks
    reclaimPolicy: Retain
    volumeBindingMode: Immediate
  - {
      apiVersion: storage.k8s.io/v1,
      kind: CSIDriver,
      metadata: { name: disks.example.com },
      spec: {},
    }
  - { apiVersion: storage.k8s.io/v1, kind: CSINode, metadata: { name: one }, spec: { drivers: [] } }
  - apiVersion: storage.k8s.io/v1
    kind: CSIStorageCapacity
    metadata: { name: fast }
    storageClassName: fast
    nodeTopology: *selector
  - apiVersion: storage.k8s.io/v1
    kind: VolumeAttachment
    metadata: { name: shop }
    spec: { attacher: disks.example.com, nodeName: one, source: { persistentVolumeName: shop } }
  - apiVersion: storage.k8s.io/v1
    kind: VolumeAttributesClass
    metadata: { name: fast }
    driverName: disks.example.com
    parameters: { speed: high }
  - { apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: { name: high }, value: 10 }
  - { apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: { name: safe }, handler: safe }
  - apiVersion: coordination.k8s.io/v1
    kind: Lease
    metadata: { name: shop }
    spec: { leaseDurationSeconds: 15, renewTime: "2024-01-31T12:00:00.000000Z" }
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingWebhookConfiguration
    metadata: { name: shop }
    webhooks: [*webhook]
  - apiVersion: admissionregistration.k8s.io/v1
    kind: MutatingWebhookConfiguration
    metadata: { name: shop }
    webhooks: [*webhook]
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: { name: shop }
    spec:
      matchConstraints:
        resourceRules:
          - { operations: [CREATE], apiGroups: [example.com], apiVersions: [v1], resources: [saws] }
      validations: [{ expression: "true" }]
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicyBinding
    metadata: { name: shop }
    spec: { policyName: shop, validationActions: [Deny] }
  - apiVersion: flowcontrol.apiserver.k8s.io/v1
    kind: FlowSchema
    metadata: { name: shop }
    spec: { priorityLevelConfiguration: { name: shop } }
  - apiVersion: flowcontrol.apiserver.k8s.io/v1
    kind: PriorityLevelConfiguration
    metadata: { name: shop }
    spec: { type: Limited, limited: { limitResponse: { type: Reject } } }
  - apiVersion: networking.k8s.io/v1
    kind: ServiceCIDR
    metadata: { name: more }
    spec: { cidrs: [192.0.2.0/24] }
  - { apiVersion: resource.k8s.io/v1, kind: DeviceClass, metadata: { name: saws }, spec: {} }
  - apiVersion: resource.k8s.io/v1
    kind: ResourceClaim
    metadata: { name: saw }
    spec: &devices { devices: { requests: [{ name: saw, exactly: { deviceClassName: saws } }] } }
  - apiVersion: resource.k8s.io/v1
    kind: ResourceClaimTemplate
    metadata: { name: saw }
    spec: { spec: *devices }
  - apiVersion: resource.k8s.io/v1
    kind: ResourceSlice
    metadata: { name: saws }
    spec:
      driver: saws.example.com
      nodeName: one
      pool: { name: one, generation: 1, resourceSliceCount: 1 }
      devices: [{ name: saw, nodeSelector: { nodeSelectorTerms: [{ matchExpressions: [{}] }] } }]
  - apiVersion: authorization.k8s.io/v1
    kind: SelfSubjectAccessReview
    spec:
      resourceAttributes:
        verb: list
        resource: pods
        labelSelector: { requirements: [{ key: app, operator: Like, values: [shop] }] }
