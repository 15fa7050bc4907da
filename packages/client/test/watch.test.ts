import { condition } from "@crds/client";
import { expect, onTestFinished, test } from "vitest";
import { collect, until } from "./support/cluster.js";
import { generated } from "./support/generated.js";
import { type Answer, cut, events, failure, json, startMock } from "./support/mock.js";

const { Chore } = generated.client;
const object = (name: string, resourceVersion: string, uid = name) => ({
  metadata: { name, resourceVersion, uid },
});
const list = (resourceVersion: string, ...items: unknown[]) =>
  json({ kind: "ChoreList", metadata: { resourceVersion }, items });
const error = (status: object) => events({ type: "ERROR", object: { kind: "Status", ...status } });

/** Watches until each answer has been given and one more request has come. */
async function watch(answers: Answer[], idleTimeout?: number) {
  const count = answers.length;
  const { cluster, requests, warnings } = await startMock(answers, { idleTimeout });
  const stop = new AbortController();
  const { seen, done } = collect(cluster.resource(Chore).watch({ signal: stop.signal }));
  await Promise.race([done, until(() => requests.length > count)]);
  stop.abort();
  await done;
  return {
    seen: seen.map(
      ({ type, object: { metadata } }) => `${type} ${metadata.name}@${metadata.resourceVersion}`,
    ),
    asked: requests.map(({ url }) => url.searchParams.get("resourceVersion") ?? "list"),
    requests,
    warnings,
  };
}

test("a watch resumes from the last event or bookmark, which it does not yield", async () => {
  const { seen, asked, requests } = await watch([
    list("1"),
    events({ type: "ADDED", object: object("a", "2") }),
    events({ type: "BOOKMARK", object: { metadata: { resourceVersion: "9" } } }),
  ]);
  expect(seen).toEqual(["ADDED a@2"]);
  expect(asked).toEqual(["list", "1", "2", "9"]);
  expect(requests[1]?.url.searchParams.get("allowWatchBookmarks")).toBe("true");
});

test.each([
  ["410 as an event", error({ code: 410 })],
  ["410 as a response", failure(410)],
  [
    "a version that the server does not have yet",
    error({ code: 504, details: { causes: [{ reason: "ResourceVersionTooLarge" }] } }),
  ],
])("after %s it lists again, and yields only what it missed", async (_, expiry) => {
  const { seen, asked } = await watch([
    list(
      "4",
      object("same", "1"),
      object("changed", "2"),
      object("gone", "3"),
      object("reborn", "4"),
    ),
    expiry,
    list(
      "9",
      object("same", "1"),
      object("changed", "6"),
      object("reborn", "7", "another"),
      object("new", "8"),
    ),
  ]);
  expect(seen.slice(4)).toEqual([
    "DELETED gone@3",
    "DELETED reborn@4",
    "MODIFIED changed@6",
    "ADDED reborn@7",
    "ADDED new@8",
  ]);
  expect(asked).toEqual(["list", "4", "list", "9"]);
});

test("an event may arrive byte by byte, and one that is cut short is asked for again", async () => {
  const line = Buffer.from(
    `${JSON.stringify({ type: "ADDED", object: object("é☃", "2") })}\n{"type":"ADDED","obj`,
  );
  const trickle: Answer = async (response) => {
    for (const byte of line) {
      await new Promise((resolve) => response.write(Buffer.of(byte), () => setImmediate(resolve)));
    }
    response.end();
  };
  expect(await watch([list("1"), trickle])).toMatchObject({
    seen: ["ADDED é☃@2"],
    asked: ["list", "1", "2"],
  });
});

test("a watch that falls silent is opened again, without a warning", async () => {
  const { asked, warnings } = await watch([list("1"), (response) => response.flushHeaders()], 500);
  expect([asked, warnings]).toEqual([["list", "1", "1"], []]);
});

test("an outage is waited out, with longer and longer pauses and one warning", async () => {
  const { requests, warnings } = await watch([
    list("1"),
    error({ code: 500, message: "No webhook." }),
    cut,
    failure(403),
    failure(503),
  ]);
  expect(warnings).toEqual([
    { code: "WatchInterrupted", message: expect.stringContaining("No webhook.") },
  ]);
  expect(Number(requests[5]?.at) - Number(requests[4]?.at)).toBeGreaterThanOrEqual(390);
});

test("an error that waiting cannot mend is thrown", async () => {
  await expect(watch([list("1"), failure(400)])).rejects.toMatchObject({ code: 400 });
});

test("an informer's cache does not wait for a slow reader, who misses nothing", async () => {
  const changes = ["2", "3"].map((version) => ({ type: "MODIFIED", object: object("a", version) }));
  let send: (() => void) | undefined;
  const held: Answer = (response) => (send = () => events(...changes)(response));
  const { cluster } = await startMock([list("1", object("a", "1")), held]);
  const informer = await cluster.resource(Chore).informer();
  onTestFinished(informer.stop);
  const reader = informer.events();
  const versions = [await reader.next()];
  await until(() => send);
  send?.();
  await until(() => informer.list()[0]?.metadata.resourceVersion === "3");
  versions.push(await reader.next(), await reader.next());
  expect(versions.map(({ value }) => value?.object.metadata.resourceVersion)).toEqual([
    "1",
    "2",
    "3",
  ]);
  const last = reader.next();
  await informer.stop();
  expect((await last).done).toBe(true);
});

const ready = { type: "Ready", status: "True" };

test.each<[string, unknown, boolean]>([
  ["no status", undefined, false],
  ["conditions that are no list", { conditions: { Ready: "True" } }, false],
  ["another condition", { conditions: [null, { ...ready, type: "Synced" }] }, false],
  ["a false condition", { conditions: [{ ...ready, status: "False" }] }, false],
  ["no observed generation", { conditions: [ready] }, true],
  [
    "a current condition",
    { conditions: [{ ...ready, observedGeneration: 3 }], observedGeneration: 1 },
    true,
  ],
  [
    "a stale condition",
    { conditions: [{ ...ready, observedGeneration: 2 }], observedGeneration: 3 },
    false,
  ],
  ["a stale status", { conditions: [ready], observedGeneration: 2 }, false],
  ["a stale generation as a string", { conditions: [ready], observedGeneration: "2" }, false],
  ["a hash for a generation", { conditions: [ready], observedGeneration: "5d8f7b" }, true],
])("condition, at generation 3, with %s", (_, status, expected) => {
  expect(condition("Ready")({ metadata: { generation: 3 }, status })).toBe(expected);
});

test("condition can wait for another value", () => {
  const status = { conditions: [{ ...ready, status: "False" }] };
  expect(condition("Ready", "False")({ metadata: {}, status })).toBe(true);
});
