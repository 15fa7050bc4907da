// Puts a warning on each Argo CD Application that follows HEAD, and takes it off once the revision
// is pinned.
//   usage: application-controller.ts [namespace]
import type { Application } from "@crds/argoproj-io/v1alpha1";
import { ApplicationSchema } from "@crds/argoproj-io/v1alpha1/schemas";
import { ApiError, connect } from "@crds/client";

const type = "UnpinnedRevisionWarning";
const namespace = process.argv[2] ?? "argocd";
const apps = connect({ fieldManager: "revision-policy" }).resource(ApplicationSchema, {
  namespace,
});

function unpinnedRepositories({ spec }: Application): string[] {
  const sources = spec.sources ?? (spec.source ? [spec.source] : []);
  return sources
    .filter(({ targetRevision }) => (targetRevision || "HEAD") === "HEAD")
    .map(({ repoURL }) => repoURL);
}

async function reconcile(name: string): Promise<void> {
  try {
    const app = await apps.get(name);
    const unpinned = unpinnedRepositories(app);
    const conditions = app.status?.conditions?.filter((condition) => condition.type !== type) ?? [];
    if (unpinned.length > 0) {
      conditions.push({ type, message: `Follows HEAD of ${unpinned.join(", ")}` });
    }
    // A merge patch replaces the whole list, so it must fail if Argo CD has changed the list.
    await apps.patchStatus(name, { conditions }, { resourceVersion: app.metadata.resourceVersion });
    console.log(`${name}: ${unpinned.length > 0 ? "unpinned" : "pinned"}`);
  } catch (error) {
    if (error instanceof ApiError && error.reason === "Conflict") return reconcile(name);
    if (!(error instanceof ApiError && error.reason === "NotFound")) throw error;
  }
}

const stop = new AbortController();
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stop.abort());

const informer = await apps.informer({ signal: stop.signal });
// An Application's status is inline. Without `specOnly`, each status write would cause an event.
for await (const event of informer.events({ specOnly: true })) {
  if (event.type === "MISMATCHED") {
    console.error(`${event.raw.metadata.name}: skipped`, event.issues);
  } else if (event.type !== "DELETED") {
    await reconcile(event.object.metadata.name);
  }
}
