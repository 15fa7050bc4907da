/** The objects that the validators are timed on. */
export const objects = {
  Certificate: {
    apiVersion: "cert-manager.io/v1",
    kind: "Certificate",
    metadata: {
      name: "shop-tls",
      namespace: "default",
      labels: { "app.kubernetes.io/name": "shop" },
    },
    spec: {
      secretName: "shop-tls",
      duration: "2160h",
      renewBefore: "360h",
      subject: { organizations: ["Example"] },
      privateKey: { algorithm: "ECDSA", size: 256, rotationPolicy: "Always" },
      usages: ["server auth", "client auth"],
      dnsNames: ["shop.example.com", "www.shop.example.com"],
      issuerRef: { name: "company", kind: "ClusterIssuer", group: "cert-manager.io" },
    },
  },
  HTTPRoute: {
    apiVersion: "gateway.networking.k8s.io/v1",
    kind: "HTTPRoute",
    metadata: { name: "shop", namespace: "default", labels: { "app.kubernetes.io/name": "shop" } },
    spec: {
      parentRefs: [{ name: "public", sectionName: "https" }],
      hostnames: ["shop.example.com"],
      rules: [
        {
          matches: [
            {
              path: { type: "PathPrefix", value: "/api" },
              headers: [{ name: "x-canary", value: "yes" }],
            },
          ],
          filters: [
            {
              type: "RequestHeaderModifier",
              requestHeaderModifier: { add: [{ name: "x-tier", value: "api" }] },
            },
          ],
          backendRefs: [
            { name: "api", port: 8080, weight: 90 },
            { name: "api-canary", port: 8080, weight: 10 },
          ],
        },
        {
          matches: [{ path: { type: "PathPrefix", value: "/" } }],
          backendRefs: [{ name: "web", port: 80 }],
        },
      ],
    },
  },
} as const;
