import { CrdMismatchError, ownerReference } from "@crds/client";
import { expect, onTestFinished, test } from "vitest";
import { ConfigMap, Namespace } from "./support/built-in.js";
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
