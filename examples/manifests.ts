import { Application } from "@crds/argoproj-io/v1alpha1";
import { Certificate } from "@crds/cert-manager-io/v1";
import { manifest } from "@crds/core";

/** Strings that kubectl would take for something else if they were written without quotes. */
const values = {
  tls: "on",
  country: "NO",
  mode: "0777",
  umask: "0o22",
  limit: "1_000",
  build: "1e3",
  empty: "~",
};

export const application: Application = manifest(Application, {
  metadata: { name: "web", namespace: "argocd" },
  spec: {
    project: "default",
    destination: { name: "in-cluster", namespace: "web" },
    source: {
      repoURL: "https://charts.example.com",
      chart: "web",
      targetRevision: "1.10",
      helm: { parameters: Object.entries(values).map(([name, value]) => ({ name, value })) },
    },
  },
});

export const certificate: Certificate = manifest(Certificate, {
  metadata: { name: "web", namespace: "web", labels: { on: "yes" } },
  spec: {
    secretName: "web-tls",
    dnsNames: ["example.com"],
    issuerRef: { name: "ca", kind: "ClusterIssuer" },
  },
});
