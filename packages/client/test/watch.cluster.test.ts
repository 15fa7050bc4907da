import { setTimeout as sleep } from "node:timers/promises";
import { manifest } from "@crds/core";
import { expect, onTestFinished, test } from "vitest";
import { root, run } from "../../../test/support/run.js";
import { collect, crdsPath, pathOf, startCluster, until } from "./support/cluster.js";
import { generated } from "./support/generated.js";
import { startRelay } from "./support/relay.js";

const { server, session, newNamespace, grant } = await startCluster();
const { Chore, Errand } = generated.client;
const { cluster } = session();
await cluster.install(generated.clientCrds);

const chore = (name: string, labels = {}) =>
  manifest(Chore, { metadata: { name, labels }, spec: { room: "garden" } });
type Named = { metadata: { name: string } };
const summary = ({ type, object }: { type: string; object: Named }) =>
  `${type} ${object.metadata.name}`;
const byName = <T extends Named>(objects: Iterable<T>) =>
  [...objects].sort((a, b) => (a.metadata.name < b.metadata.name ? -1 : 1));

test("a watch resumes after a cut connection, with no event missed or repeated", async () => {
  const namespace = await newNamespace();
  const chores = cluster.resource(Chore, { namespace });
  const { kubeConfig, cut, mend } = await startRelay(server);
  const { cluster: relayed, warnings } = session({ kubeConfig });
  const stop = new AbortController();
  await chores.create(chore("a", { watched: "yes" }));
  const events = collect(
    relayed.resource(Chore, { namespace }).watch({ labelSelector: "watched", signal: stop.signal }),
  );
  await until(() => events.seen.length === 1);

  cut();
  await chores.create(chore("b", { watched: "yes" }));
  await chores.create(chore("unwatched"));
  await chores.patch("b", { spec: { workers: 1 } });
  await chores.delete("b");
  await chores.patch("a", { metadata: { labels: { watched: null } } });
  await until(() => warnings.length > 0);
  mend();
  await until(() => events.seen.length === 5);
  stop.abort();
  await events.done;
  expect(events.seen.map(summary)).toEqual([
    "ADDED a",
    "ADDED b",
    "MODIFIED b",
    "DELETED b",
    "DELETED a",
  ]);
  expect(warnings).toMatchObject([{ code: "WatchInterrupted" }]);
});

test("a watch from a list's resource version reports only what came after", async () => {
  const chores = cluster.resource(Chore, { namespace: await newNamespace() });
  await chores.create(chore("before"));
  const { resourceVersion } = (await chores.list()).metadata;
  await chores.create(chore("after"));
  const watch = chores.watch({ resourceVersion });
  expect((await watch.next()).value).toMatchObject({
    type: "ADDED",
    object: { metadata: { name: "after" } },
  });
  await watch.return();
});

test("an informer of 2,000 objects stays right through a restart and an expiry", async () => {
  const namespace = await newNamespace();
  const path = (rest = "") => pathOf(Chore, namespace, rest);
  const chores = cluster.resource(Chore, { namespace });
  const pending = Array.from({ length: 2000 }, (_, index) => `c${index}`).values();
  await Promise.all(
    Array.from({ length: 16 }, async () => {
      for (const name of pending) await chores.create(chore(name));
    }),
  );
  const { kubeConfig, cut, mend } = await startRelay(server);
  const informer = await session({ kubeConfig })
    .cluster.resource(generated.clientSchemas.ChoreSchema, { namespace })
    .informer();
  onTestFinished(informer.stop);
  expect(informer.list()).toHaveLength(2000);
  const events = collect(informer.events());

  // Changes, deletions, and deletions with a new object of the same name. Those that meet a dead
  // server fail.
  let [writes, writing] = [0, true];
  const writer = (async () => {
    for (let turn = 0; writing; turn++) {
      const name = `c${(turn * 7) % 2000}`;
      try {
        if (turn % 3 === 0) {
          await server.request("PATCH", path(`/${name}`), { body: { spec: { workers: turn } } });
        } else {
          await server.request("DELETE", path(`/${name}`));
        }
        if (turn % 3 === 1) await server.request("POST", path(), { body: chore(name) });
        writes++;
      } catch {
        await sleep(50);
      }
    }
  })();
  const moreWrites = (from = writes) => until(() => writes >= from + 60);

  await moreWrites();
  await server.restart();
  await moreWrites();
  await chores.create(chore("after-the-restart"));
  await until(() => informer.get("after-the-restart"));

  // A server that starts anew has forgotten what came before, so the version at which the informer
  // was cut off expires.
  cut();
  const { resourceVersion } = (await chores.list({ labelSelector: "none" })).metadata;
  await moreWrites();
  await server.restart();
  await moreWrites();
  const expired = await server.request(
    "GET",
    path(`?watch=true&timeoutSeconds=1&resourceVersion=${resourceVersion}`),
  );
  expect(expired.body).toMatchObject({ type: "ERROR", object: { code: 410 } });
  mend();
  await chores.create(chore("after-the-expiry"));
  await until(() => informer.get("after-the-expiry"));
  await moreWrites();
  writing = false;
  await writer;

  await chores.create(chore("last"));
  await until(() =>
    events.seen.some((event) => event.type === "ADDED" && event.object.metadata.name === "last"),
  );
  const truth = byName((await server.request("GET", path())).body.items);
  expect(byName(informer.list())).toEqual(truth);

  // The events alone lead to the same state, and each makes sense where it stands.
  const replayed = new Map<string, Named & { metadata: { uid: string } }>();
  for (const event of events.seen) {
    if (event.type === "MISMATCHED") throw new Error("Nothing here lacks the shape.");
    const { name, uid } = event.object.metadata;
    expect(replayed.get(name)?.metadata.uid).toBe(event.type === "ADDED" ? undefined : uid);
    if (event.type === "DELETED") replayed.delete(name);
    else replayed.set(name, event.object);
  }
  expect(byName(replayed.values())).toEqual(truth);
});

test("an informer that loses its rights or its CRD fails instead of going stale", async () => {
  const namespace = await newNamespace();
  const binding = await grant(namespace, Chore.group, ["list", "watch"]);
  const { kubeConfig, cut, mend } = await startRelay(server);
  const forbidden = await session({ kubeConfig, context: "nobody" })
    .cluster.resource(Chore, { namespace })
    .informer();
  const orphaned = await cluster.resource(Errand).informer();
  const events = collect(orphaned.events());
  cut();
  await server.request("DELETE", binding);
  await until(
    async () =>
      (await server.request("GET", pathOf(Chore, namespace), { user: "nobody" })).status === 403,
  );
  mend();
  await server.request("DELETE", `${crdsPath}/errands.${Errand.group}`);

  await expect(forbidden.done).rejects.toMatchObject({ code: 403 });
  expect(forbidden.list).toThrow("cannot watch");
  await expect(events.done).rejects.toThrow("errands.client.example.com is not installed");
});

test("a process ends by itself once its watches, informers and waits are stopped", async () => {
  const script = `
    import { connect } from "@crds/client";
    import { Chore } from "./test/support/.cache/client-example-com/v1/index.js";
    const chores = connect().resource(Chore, { namespace: "${await newNamespace()}" });
    await chores.apply({ metadata: { name: "a" }, spec: { room: "garden" } });
    await chores.waitFor("a", () => true, { timeout: 600_000 });
    for await (const { type } of chores.watch()) {
      if (type === "MODIFIED") break;
      await chores.scale("a", 1);
    }
    const stop = new AbortController();
    const informer = await chores.informer({ signal: stop.signal });
    const waiting = chores.waitFor("a", () => false, { signal: stop.signal })
      .catch(({ name }) => name);
    const drain = async (events) => { for await (const _ of events); };
    const watching = drain(chores.watch({ signal: stop.signal }));
    const running = [waiting, informer.done, drain(informer.events()), watching];
    setTimeout(() => stop.abort(), 500);
    const [ended] = await Promise.all(running);
    await new Promise((resolve) => setTimeout(resolve, 50));
    await new Promise(setImmediate);
    const open = process.getActiveResourcesInfo().filter((name) => /TCP|TLS|Timeout/.test(name));
    console.log(ended, open);`;
  const result = await run(process.execPath, ["--input-type=module", "--eval", script], {
    cwd: `${root}/packages/client`,
  });
  expect(result).toMatchObject({ status: 0, stdout: "WaitError []\n" });
});
