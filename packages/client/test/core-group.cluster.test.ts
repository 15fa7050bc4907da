import { CrdMismatchError, ownerReference } from "@crds/client";
import { expect, onTestFinished, test } from "vitest";
import { ConfigMap, load, Namespace } from "./support/built-in.js";
import { collect, startCluster, until } from "./support/cluster.js";

const { server, session, newNamespace } = await startCluster();
const { cluster } = session();

test("a namespaced kind of the core group is written, listed, watched and deleted", async () => {
  const namespace = await newNamespace();
  const maps = cluster.resource(ConfigMap, { namespace });
  const informer = await maps.informer();
  onTestFinished(informer.stop);
  const { seen } = collect(informer.events());

  await maps.apply({ metadata: { name: "a" }, data: { one: "1" } });
  await maps.patch("a", { data: { two: "2" } });
  await maps.update("a", ({ data }) => void delete data?.one);
  const stored = await server.request("GET", `/api/v1/namespaces/${namespace}/configmaps/a`);
  expect(stored.body.data).toEqual({ two: "2" });
  expect((await maps.list()).items).toEqual([stored.body]);
  await maps.delete("a");
  await expect(maps.get("a")).rejects.toMatchObject({ name: "ApiError", reason: "NotFound" });
  await until(() => seen.length === 4);
  expect(seen.map(({ type }) => type)).toEqual(["ADDED", "MODIFIED", "MODIFIED", "DELETED"]);
});

test("a cluster-scoped one has its status applied, and can own a child", async () => {
  const namespaces = cluster.resource(Namespace);
  const name = await newNamespace();
  const conditions = [{ type: "Swept", status: "True" }];
  expect((await namespaces.applyStatus(name, { conditions })).status).toMatchObject({ conditions });

  const [owner] = (await namespaces.list({ fieldSelector: `metadata.name=${name}` })).items;
  const child = await cluster
    .resource(ConfigMap, { namespace: name })
    .apply({ metadata: { name: "a", ownerReferences: [ownerReference(owner)] } });
  const { uid } = owner.metadata;
  expect(child.metadata.ownerReferences).toEqual([
    { apiVersion: "v1", kind: "Namespace", name, uid, controller: true, blockOwnerDeletion: true },
  ]);
});

test("a resource that the core group lacks is not called a CRD", async () => {
  const listing = cluster.resource({ ...Namespace, plural: "places" }).list();
  await expect(listing).rejects.toThrow(CrdMismatchError);
  await expect(listing).rejects.toThrow("The cluster's resource places is not installed");
});

test("a workload and a pod pass checked reads, though Go writes nulls, and can be scaled", async () => {
  const { cluster, warnings } = session();
  const namespace = await newNamespace();
  const deployments = cluster.resource(load("/apps/v1/schemas").DeploymentSchema, { namespace });
  const labels = { app: "a" };
  const pod = { containers: [{ name: "a", image: "a", resources: { limits: { cpu: 0.5 } } }] };
  const spec = { selector: { matchLabels: labels }, template: { metadata: { labels }, spec: pod } };
  await deployments.apply({ metadata: { name: "a" }, spec });
  await deployments.scale("a", 3);
  expect(await deployments.list()).toMatchObject({
    items: [{ kind: "Deployment", spec: { replicas: 3 } }],
    mismatched: [],
  });

  const pods = cluster.resource(load("/core/v1/schemas").PodSchema, { namespace });
  await pods.create({ metadata: { name: "a" }, spec: pod });
  const { status } = await pods.applyStatus("a", { conditions: [{ type: "A", status: "True" }] });
  expect(status.conditions).toMatchObject([{ type: "A", lastProbeTime: null }]);

  // The server converts between these two versions, so there is nothing to warn of.
  await cluster.resource(load("/autoscaling/v1").HorizontalPodAutoscaler).list();
  expect(warnings).toEqual([]);
});

test("the descriptors agree with the server's discovery", async () => {
  const get = async (path) => (await server.request("GET", path)).body;
  const versions = (await get("/apis")).groups.flatMap((group) => group.versions);
  const paths = ["/api/v1", ...versions.map(({ groupVersion }) => `/apis/${groupVersion}`)];
  const lists = await Promise.all(paths.map(get));
  expect(lists.length).toBeGreaterThan(15);
  for (const { groupVersion, resources } of lists) {
    const has = (path) => resources.some(({ name }) => name === path);
    const served = resources
      .filter(({ name }) => !name.includes("/"))
      .map(({ kind, name, namespaced, shortNames = [] }) => [
        kind,
        [name, namespaced, shortNames, has(`${name}/status`), has(`${name}/scale`)],
      ]);
    const folder = groupVersion === "v1" ? "core/v1" : groupVersion.replaceAll(".", "-");
    const ours = Object.values(load(`/${folder}`).resources).map((one) => [
      one.kind,
      [
        one.plural,
        one.scope === "Namespaced",
        one.shortNames,
        one.status === "subresource",
        "scale" in one,
      ],
    ]);
    expect(Object.fromEntries(ours)).toMatchObject(Object.fromEntries(served));
  }
});
