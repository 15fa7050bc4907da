// The first mistake: taking apiVersion for a filter.
import { ShapeMismatchError } from "@crds/client";
import { manifest } from "@crds/core";
import { describe, expect, onTestFinished, test } from "vitest";
import { collect, crdsPath, pathOf, startCluster, until } from "./support/cluster.js";
import { generated } from "./support/generated.js";

const { server, session, newNamespace, grant } = await startCluster();
// In v1 a size is a string. In v2, the storage version, it is a number, and there is a tier.
const { Widget: V1 } = generated.incompatibleV1;
const { Widget: V2 } = generated.incompatibleV2;
const { WidgetSchema: V1Schema } = generated.incompatibleV1Schemas;
await session().cluster.install([...generated.incompatibleCrds, ...generated.clientCrds]);

/** A namespace with one object written at each version. */
async function mixed() {
  const namespace = await newNamespace();
  const { cluster } = session();
  await cluster
    .resource(V1, { namespace })
    .create(manifest(V1, { metadata: { name: "old" }, spec: { size: "large" } }));
  await cluster
    .resource(V2, { namespace })
    .create(manifest(V2, { metadata: { name: "new" }, spec: { size: 3, tier: "gold" } }));
  return namespace;
}

const wrongSize = {
  raw: { metadata: { name: "new" }, spec: { size: 3 } },
  issues: [{ path: "spec.size" }],
};
const codes = (warnings: { code: string }[]) => warnings.map(({ code }) => code);

describe("the server itself", () => {
  test("lists the objects of every version, relabelled and unvalidated", async () => {
    const { body, headers } = await server.request("GET", pathOf(V1, await mixed()));
    expect(body.items).toMatchObject([
      { apiVersion: V1.apiVersion, spec: { size: 3 } },
      { apiVersion: V1.apiVersion, spec: { size: "large" } },
    ]);
    expect(headers.warning).toBeUndefined();
  });

  test("drops another version's field for a patch of a label, without a word", async () => {
    const namespace = await mixed();
    const patched = await server.request("PATCH", pathOf(V1, namespace, "/new"), {
      body: { metadata: { labels: { a: "b" } } },
    });
    expect([patched.status, patched.headers.warning]).toEqual([200, undefined]);
    expect((await server.request("GET", pathOf(V2, namespace, "/new"))).body.spec.tier).toBe(
      "basic",
    );
  });
});

describe("a checked read", () => {
  test("separates what lacks the shape, in lists and pages, without a warning", async () => {
    const { cluster, warnings } = session();
    const widgets = cluster.resource(V1Schema, { namespace: await mixed() });
    const { items, mismatched } = await widgets.list();
    expect(items.map(({ spec }) => spec?.size.toUpperCase())).toEqual(["LARGE"]);
    expect(mismatched).toMatchObject([wrongSize]);

    const pages = collect(widgets.pages({ pageSize: 1 }));
    await pages.done;
    expect(pages.seen).toMatchObject([
      { items: [], mismatched: [wrongSize] },
      { items: [{ metadata: { name: "old" } }], mismatched: [] },
    ]);
    expect(warnings).toEqual([]);
  });

  test("throws for one object, from get, update and waitFor, and writes nothing", async () => {
    const namespace = await mixed();
    const widgets = session().cluster.resource(V1Schema, { namespace });
    for (const call of [
      () => widgets.get("new"),
      () => widgets.update("new", () => {}),
      () => widgets.waitFor("new", () => true),
    ]) {
      const error = await call().catch((error) => error);
      expect(error).toBeInstanceOf(ShapeMismatchError);
      expect(error).toMatchObject({ ...wrongSize, mismatch: wrongSize });
      expect(error.message).toContain(
        `Widget ${namespace}/new lacks the shape of ${V1.apiVersion} (spec.size must be`,
      );
    }
    expect((await server.request("GET", pathOf(V2, namespace, "/new"))).body.spec.tier).toBe(
      "gold",
    );
  });

  test("checks the result of a write too, and says that the write was made", async () => {
    const widgets = session().cluster.resource(V1Schema, { namespace: await mixed() });
    await expect(widgets.patch("new", { metadata: { labels: { a: "b" } } })).rejects.toThrow(
      /^The write was accepted, but/,
    );
  });

  test("yields a mismatch as its own event, and goes on", async () => {
    const namespace = await mixed();
    const stop = new AbortController();
    const events = collect(
      session().cluster.resource(V1Schema, { namespace }).watch({ signal: stop.signal }),
    );
    await until(() => events.seen.length === 2);
    await server.request("DELETE", pathOf(V2, namespace, "/new"));
    await server.request("DELETE", pathOf(V2, namespace, "/old"));
    await until(() => events.seen.length === 4);
    stop.abort();
    await events.done;
    expect(events.seen).toMatchObject([
      { type: "MISMATCHED", change: "ADDED", ...wrongSize },
      { type: "ADDED", object: { metadata: { name: "old" } } },
      { type: "MISMATCHED", change: "DELETED", ...wrongSize },
      { type: "DELETED", object: { metadata: { name: "old" } } },
    ]);
  });

  test("moves an object between an informer's lists as its shape changes", async () => {
    const namespace = await mixed();
    const informer = await session().cluster.resource(V1Schema, { namespace }).informer();
    onTestFinished(informer.stop);
    expect(informer.mismatched()).toMatchObject([wrongSize]);
    expect(() => informer.get("new")).toThrow(ShapeMismatchError);

    await server.request("PATCH", pathOf(V1, namespace, "/new"), {
      body: { spec: { size: "small" } },
    });
    await server.request("PATCH", pathOf(V2, namespace, "/old"), { body: { spec: { size: 9 } } });
    await until(() => informer.mismatched()[0]?.raw.metadata.name === "old");
    expect(informer.list()).toMatchObject([{ metadata: { name: "new" }, spec: { size: "small" } }]);
  });

  test("takes a newer cluster's extra fields and enum members for no mismatch", async () => {
    const { Chore } = generated.client;
    const namespace = await newNamespace();
    const open = {
      openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true },
    };
    const versions = [{ name: "v1", served: true, storage: true, schema: open }];
    await server.request("PATCH", `${crdsPath}/chores.${Chore.group}`, {
      body: { spec: { versions } },
    });
    const body = {
      apiVersion: Chore.apiVersion,
      kind: "Chore",
      metadata: { name: "a" },
      spec: { room: "attic", floor: 3 },
    };
    await until(
      async () => (await server.request("POST", pathOf(Chore, namespace), { body })).status === 201,
    );
    const list = await session()
      .cluster.resource(generated.clientSchemas.ChoreSchema, { namespace })
      .list();
    expect(list).toMatchObject({ items: [{ spec: body.spec }], mismatched: [] });
  });
});

describe("the warnings", () => {
  test("come once for unchecked reads, however many start together", async () => {
    const namespace = await mixed();
    const { cluster, warnings } = session();
    const widgets = cluster.resource(V1, { namespace });
    await Promise.all([widgets.list(), widgets.get("old"), cluster.resource(V1).list()]);
    await widgets.list();
    expect(warnings).toEqual([
      { code: "UncheckedRead", message: expect.stringContaining("objects written as v2") },
    ]);
  });

  test("come once for lossy writes, and not for those at the storage version", async () => {
    const namespace = await mixed();
    const { cluster, warnings } = session();
    await cluster.resource(V2, { namespace }).patch("new", { spec: { size: 4 } });
    expect(warnings).toEqual([]);
    for (const size of ["a", "b"]) {
      await cluster.resource(V1, { namespace }).patch("old", { spec: { size } });
    }
    expect(warnings).toEqual([
      { code: "LossyWrite", message: expect.stringContaining("stored as v2") },
    ]);
  });

  test("come before the write, so a callback that throws always saves the field", async () => {
    const namespace = await mixed();
    const { cluster } = session({
      onWarning: ({ message }) => {
        throw new Error(message);
      },
    });
    for (const size of ["a", "b"]) {
      await expect(
        cluster.resource(V1, { namespace }).patch("new", { spec: { size } }),
      ).rejects.toThrow("can lose fields");
    }
    expect((await server.request("GET", pathOf(V2, namespace, "/new"))).body.spec).toEqual({
      size: 3,
      tier: "gold",
    });
  });

  test("follow the live CRD, or the package if the user may not read CRDs", async () => {
    const namespace = await mixed();
    await grant(namespace, V1.group, ["list"]);
    const claimsWebhook: typeof V1 = { ...V1, conversion: "Webhook" };
    const warningsOf = async (context: string, descriptor: typeof V1) => {
      const { cluster, warnings } = session({ context });
      await cluster.resource(descriptor, { namespace }).list();
      return codes(warnings);
    };
    expect(await warningsOf("admin", claimsWebhook)).toEqual(["UncheckedRead"]);
    expect(await warningsOf("nobody", claimsWebhook)).toEqual([]);
    expect(await warningsOf("nobody", V1)).toEqual(["UncheckedRead"]);
  });

  test("come at the storage version too, while an earlier one is still stored", async () => {
    const namespace = await mixed();
    const setStoredVersions = async (storedVersions: string[]) => {
      const path = `${crdsPath}/widgets.${V2.group}/status`;
      const body = { status: { storedVersions } };
      expect((await server.request("PATCH", path, { body })).status).toBe(200);
    };
    await setStoredVersions(["v1", "v2"]);
    onTestFinished(() => setStoredVersions(["v2"]));
    const { cluster, warnings } = session();
    await cluster.resource(V2, { namespace }).patch("new", { spec: { size: 4 } });
    expect(codes(warnings)).toEqual(["LossyWrite"]);
  });
});
