import { type ConnectOptions, connect, type Warning } from "@crds/client";
import { afterAll, vi } from "vitest";
import { startApiServer } from "../../../../test/support/apiserver.js";

/** An API server for one test file, to which KUBECONFIG points. */
export async function startCluster() {
  const server = await startApiServer();
  afterAll(() => server.stop());
  vi.stubEnv("KUBECONFIG", server.kubeconfig);
  let count = 0;

  /** A new connection, which has warned of nothing yet. */
  function session(options: ConnectOptions = {}) {
    const warnings: Warning[] = [];
    return {
      cluster: connect({ onWarning: (warning) => warnings.push(warning), ...options }),
      warnings,
    };
  }

  /** A namespace of the test's own. */
  async function newNamespace() {
    const name = `test-${++count}`;
    await server.request("POST", "/api/v1/namespaces", { body: { metadata: { name } } });
    return name;
  }

  /** Lets the user `nobody` do this in a namespace, and returns the path of the binding. */
  async function grant(namespace: string, group: string, verbs: string[]) {
    const rbac = `/apis/rbac.authorization.k8s.io/v1/namespaces/${namespace}`;
    const metadata = { name: "granted" };
    const rules = [{ apiGroups: [group], resources: ["*"], verbs }];
    const binding = {
      metadata,
      roleRef: { kind: "Role", ...metadata },
      subjects: [{ kind: "User", name: "nobody" }],
    };
    await server.request("POST", `${rbac}/roles`, { body: { metadata, rules } });
    await server.request("POST", `${rbac}/rolebindings`, { body: binding });
    const spec = {
      user: "nobody",
      resourceAttributes: { namespace, group, resource: "any", verb: verbs[0] },
    };
    await until(async () => {
      const review = await server.request(
        "POST",
        "/apis/authorization.k8s.io/v1/subjectaccessreviews",
        {
          body: { spec },
        },
      );
      return review.body.status.allowed;
    });
    return `${rbac}/rolebindings/granted`;
  }

  return { server, session, newNamespace, grant };
}

/** Waits for something that must come true. */
export function until(check: () => unknown) {
  return vi.waitUntil(check, { timeout: 90_000, interval: 20 });
}

/** The URL path of a kind's objects, written out without the client. */
export function pathOf(
  { apiVersion, plural }: { apiVersion: string; plural: string },
  namespace: string,
  rest = "",
) {
  return `/apis/${apiVersion}/namespaces/${namespace}/${plural}${rest}`;
}

export const crdsPath = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";

/** Reads a source to its end in the background. */
export function collect<T>(source: AsyncIterable<T>) {
  const seen: T[] = [];
  const done = (async () => {
    for await (const item of source) seen.push(item);
  })();
  done.catch(() => {});
  return { seen, done };
}
