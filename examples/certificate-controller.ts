// Gives each cert-manager Certificate a ConfigMap that lists its hosts, and says so in a condition
// beside cert-manager's own.
//   usage: certificate-controller.ts [namespace]
import { Certificate } from "@crds/cert-manager-io/v1";
import { ApiError, connect, ownerReference, setCondition } from "@crds/client";
import { ConfigMap } from "@crds/kubernetes/core/v1";

const fieldManager = "host-publisher";
const namespace = process.argv[2] ?? "default";
const cluster = connect({ fieldManager });
const certificates = cluster.resource(Certificate, { namespace });
const configMaps = cluster.resource(ConfigMap, { namespace });
const managedBy = "app.kubernetes.io/managed-by";

async function reconcile(name: string): Promise<void> {
  try {
    const certificate = await certificates.get(name);
    if (certificate.metadata.deletionTimestamp) return;
    const hosts = certificate.spec?.dnsNames ?? [];
    const metadata = {
      name: `${name}-hosts`,
      labels: { [managedBy]: fieldManager },
      // The cluster deletes the ConfigMap when the Certificate goes.
      ownerReferences: [ownerReference(certificate)],
    };
    await configMaps.apply({ metadata, data: { hosts: hosts.join("\n") } }, { force: true });

    const published = setCondition(certificate, {
      type: "HostsPublished",
      status: hosts.length > 0 ? "True" : "False",
      reason: hosts.length > 0 ? "Published" : "NoHosts",
    });
    // Only our own condition is sent. The server merges it with the others by its type.
    await certificates.applyStatus(name, { conditions: [published] }, { force: true });
    console.log(`${name}: ${published.reason}`);
  } catch (error) {
    if (!(error instanceof ApiError && error.reason === "NotFound")) throw error;
  }
}

/** Runs one reconciliation at a time, so that an older one cannot overwrite a newer one. */
let last = Promise.resolve();
function enqueue(name: string): Promise<void> {
  last = last.then(() => reconcile(name));
  return last;
}

async function followCertificates(signal: AbortSignal): Promise<void> {
  const informer = await certificates.informer({ signal });
  for await (const { type, object } of informer.events({ specOnly: true })) {
    if (type !== "DELETED") await enqueue(object.metadata.name);
  }
}

/** Puts back a ConfigMap that someone else has changed or deleted. */
async function followChildren(signal: AbortSignal): Promise<void> {
  const labelSelector = `${managedBy}=${fieldManager}`;
  for await (const { object } of configMaps.watch({ labelSelector, signal })) {
    const owner = object.metadata.ownerReferences?.find(({ kind }) => kind === Certificate.kind);
    if (owner) await enqueue(owner.name);
  }
}

const stop = new AbortController();
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stop.abort());
await Promise.all([followCertificates(stop.signal), followChildren(stop.signal)]);
