// The second mistake, a body sent to another version's URL, and the fourth, assuming <Kind>List.
import { readFileSync } from "node:fs";
import { ApiError, CrdMismatchError } from "@crds/client";
import { type CustomResourceDefinition, type Descriptor, manifest } from "@crds/core";
import { ApiextensionsV1Api, KubeConfig } from "@kubernetes/client-node";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { root } from "../../../test/support/run.js";
import { crdsPath, pathOf, startCluster } from "./support/cluster.js";
import { generated } from "./support/generated.js";

const { server, session, newNamespace } = await startCluster();
const { Widget: V1 } = generated.incompatibleV1;
const { Widget: V2 } = generated.incompatibleV2;
const { Shelf, ShelfList } = generated.listKind;
const { cluster } = session();
await cluster.install([...generated.incompatibleCrds, ...generated.listKindCrds]);

const shipped = (name: string) =>
  parse(readFileSync(`${root}/test/cases/${name}/crd.yaml`, "utf8"));

/** The CRD of Chore in a group of the test's own, with changes to its spec. */
function choresIn(
  group: string,
  changes: Partial<CustomResourceDefinition["spec"]> = {},
): CustomResourceDefinition {
  const [crd] = generated.clientCrds;
  if (crd?.spec.names.kind !== "Chore") throw new Error("Chore is not the first CRD.");
  const spec = { ...crd.spec, group, ...changes };
  return { ...crd, metadata: { name: `${spec.names.plural}.${group}` }, spec };
}

describe("a body of another version", () => {
  const body = manifest(V2, { metadata: { name: "a" }, spec: { size: 1 } });

  test("gets 400 from the server itself", async () => {
    expect((await server.request("POST", pathOf(V1, "default"), { body })).status).toBe(400);
  });

  test("does not compile, and fails before any request", async () => {
    // Any request of this user's would get 403.
    const widgets = session({ context: "nobody" }).cluster.resource(V1, { namespace: "default" });
    const message = `This client is for ${V1.apiVersion} Widget, and got ${V2.apiVersion} Widget`;
    // @ts-expect-error
    await expect(widgets.create(body)).rejects.toThrow(message);
    // @ts-expect-error
    await expect(widgets.replace(body)).rejects.toThrow(message);
    // @ts-expect-error
    await expect(widgets.apply(body)).rejects.toThrow(message);
    // @ts-expect-error
    await expect(widgets.patch("a", body)).rejects.toThrow(message);
  });
});

describe("install", () => {
  test("sends a CRD without the loss that client-node's serializer causes", async () => {
    const kubeConfig = new KubeConfig();
    kubeConfig.loadFromFile(server.kubeconfig);
    const body = JSON.parse(JSON.stringify(choresIn("lossy.example.com")));
    await kubeConfig.makeApiClient(ApiextensionsV1Api).createCustomResourceDefinition({ body });
    const lossy = await server.request("GET", `${crdsPath}/chores.lossy.example.com`);
    expect(JSON.stringify(lossy.body.spec.versions)).not.toContain("x-kubernetes-validations");

    const crd = choresIn("whole.example.com");
    await cluster.install([crd]);
    const whole = await server.request("GET", `${crdsPath}/chores.whole.example.com`);
    expect(JSON.stringify(whole.body.spec.versions)).toContain("x-kubernetes-validations");
    expect(whole.body.spec.versions).toEqual(crd.spec.versions);
  });

  test("resolves once each version is served, also one that is added later", async () => {
    const first = choresIn("served.example.com");
    const added = first.spec.versions.map((version) => ({
      ...version,
      name: "v2",
      storage: false,
    }));
    const second = choresIn("served.example.com", { versions: [...first.spec.versions, ...added] });
    await cluster.install([first]);
    expect((await server.request("GET", "/apis/served.example.com/v1/chores/none")).status).toBe(
      404,
    );
    expect((await server.request("GET", "/apis/served.example.com/v1")).status).toBe(200);
    await cluster.install([second]);
    expect((await server.request("GET", "/apis/served.example.com/v2")).status).toBe(200);
  });

  test("reports a name conflict, which the server itself answers with 201", async () => {
    const [list, crate] = generated.conflictCrds;
    if (!list || !crate) throw new Error("The case has two CRDs.");
    await cluster.install([crate]);
    expect((await server.request("POST", crdsPath, { body: list })).status).toBe(201);
    await expect(cluster.install([list])).rejects.toThrow(
      `The names of the CRD ${list.metadata.name} conflict with another's ` +
        `(KindConflict: "CrateList" is already in use)`,
    );
  });

  test("reports a conflict in an established CRD, and recovers once it is fixed", async () => {
    const names = { kind: "Duty", plural: "duties" };
    const group = "short.example.com";
    await cluster.install([choresIn(group), choresIn(group, { names })]);
    const clashing = choresIn(group, { names: { ...names, shortNames: ["chores"] } });
    await expect(cluster.install([clashing])).rejects.toThrow("ShortNamesConflict");
    await expect(cluster.install([choresIn(group, { names })])).resolves.toBeUndefined();
  });

  test("warns of a conversion webhook, and stores nothing in a dry run", async () => {
    const { cluster, warnings } = session();
    const webhook = { conversionReviewVersions: ["v1"], clientConfig: { url: server.url } };
    const crd = choresIn("hooked.example.com", { conversion: { strategy: "Webhook", webhook } });
    await cluster.install([crd], { dryRun: true });
    expect(warnings).toEqual([
      { code: "ConversionWebhook", message: expect.stringMatching(/^chores.hooked.*operator/) },
    ]);
    expect((await server.request("GET", `${crdsPath}/${crd.metadata.name}`)).status).toBe(404);
  });

  test("changes what another manager set only by force", async () => {
    const crd = choresIn("owned.example.com");
    const versions = crd.spec.versions.map((version) => ({ ...version, deprecated: true }));
    await session({ fieldManager: "helm" }).cluster.install([
      choresIn("owned.example.com", { versions }),
    ]);
    await expect(cluster.install([crd])).rejects.toThrow(/conflict with "helm".*force: true/s);
    await cluster.install([crd], { force: true });
    expect(
      (await server.request("GET", `${crdsPath}/${crd.metadata.name}`)).body.spec.versions,
    ).toEqual(crd.spec.versions);
  });

  test("reports a CRD that is being deleted", async () => {
    const crd = choresIn("leaving.example.com");
    const held = { ...crd, metadata: { ...crd.metadata, finalizers: ["example.com/hold"] } };
    await cluster.install([held]);
    await server.request("DELETE", `${crdsPath}/${crd.metadata.name}`);
    await expect(cluster.install([held])).rejects.toThrow("is being deleted");
  });

  test("installs from their packages CRDs that the server refuses as shipped", async () => {
    const v1beta1 = shipped("v1beta1-top-level-validation");
    expect(
      (await server.request("POST", crdsPath.replace("/v1/", "/v1beta1/"), { body: v1beta1 }))
        .status,
    ).toBe(404);
    expect((await server.request("POST", crdsPath, { body: v1beta1 })).status).toBe(400);
    expect((await server.request("POST", crdsPath, { body: shipped("schemaless") })).status).toBe(
      422,
    );
    await expect(cluster.install([v1beta1])).rejects.toThrow(
      "pass the crds that a package exports",
    );

    await cluster.install([...generated.legacyCrds, ...generated.schemalessCrds]);
    const [Legacy, Open] = [generated.legacy.Widget, generated.schemaless.Widget];
    const [metadata, namespace] = [{ name: "a" }, "default"];
    const [legacy, open] = await Promise.all([
      cluster
        .resource(Legacy, { namespace })
        .create(manifest(Legacy, { metadata, spec: { color: "red" } })),
      cluster.resource(Open, { namespace }).create(manifest(Open, { metadata, anything: [1] })),
    ]);
    expect([legacy.spec?.color, open.anything]).toEqual(["red", [1]]);
  });
});

describe("a list's kind", () => {
  test("is the declared one on the server itself, which discovery does not show", async () => {
    await cluster.resource(Shelf).list();
    expect((await server.request("GET", pathOf(Shelf, "default"))).body.kind).toBe(
      "ShelfCollection",
    );
    expect(
      JSON.stringify((await server.request("GET", `/apis/${Shelf.apiVersion}`)).body),
    ).not.toContain("Collection");
  });

  test("is typed as declared, and a kind named like a list is an ordinary kind", async () => {
    const namespace = await newNamespace();
    const shelves: "ShelfCollection" = (await cluster.resource(Shelf, { namespace }).list()).kind;
    expect(shelves).toBe("ShelfCollection");

    const lists = cluster.resource(generated.listKindSchemas.ShelfListSchema, { namespace });
    await lists.create(manifest(ShelfList, { metadata: { name: "a" }, spec: { items: ["jam"] } }));
    const one = await lists.get("a");
    expect([one.kind, one.spec?.items]).toEqual(["ShelfList", ["jam"]]);
    expect(await lists.list()).toMatchObject({
      kind: "ShelfListList",
      items: [one],
      mismatched: [],
    });
  });

  test("is checked", async () => {
    const guessed: Descriptor = { ...Shelf, listKind: "ShelfList" };
    const error = await cluster
      .resource(guessed)
      .list()
      .catch((error) => error);
    expect(error).toBeInstanceOf(CrdMismatchError);
    expect(error.message).toContain(
      "has the list kind ShelfCollection, where the package has ShelfList",
    );
  });
});

describe("a CRD that the cluster lacks or has otherwise", () => {
  test("is not reported as a missing object", async () => {
    const absent = cluster.resource(generated.clusterScope.Widget);
    const message = "widgets.cluster-scope.example.com is not installed, or does not serve v1";
    for (const call of [
      () => absent.get("a"),
      () => absent.delete("a", { ignoreNotFound: true }),
      absent.list,
      absent.informer,
    ]) {
      await expect(call()).rejects.toThrow(message);
    }
    const clusterScoped: Descriptor = { ...Shelf, scope: "Cluster" };
    await expect(cluster.resource(clusterScoped).get("a")).rejects.toThrow(
      "has the scope Namespaced, where the package has Cluster",
    );
    await expect(cluster.resource(Shelf).get("a", { namespace: "default" })).rejects.toBeInstanceOf(
      ApiError,
    );
  });
});
