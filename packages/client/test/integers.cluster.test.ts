// The server is written to and read as text, since this test's own numbers would be rounded.
import { expect, test } from "vitest";
import { findBinary } from "../../../test/support/binaries.js";
import { succeed } from "../../../test/support/run.js";
import { pathOf, startCluster } from "./support/cluster.js";
import { generated } from "./support/generated.js";

const { server, session, newNamespace, grant } = await startCluster();
const { Chore, Errand } = generated.client;
const { cluster } = session();
await cluster.install(generated.clientCrds);

const [odd, even, max, min] = [2n ** 53n + 1n, 2n ** 53n, 2n ** 63n - 1n, -(2n ** 63n)];
const step = (name: string, minutes: bigint) =>
  `{"minutes":${minutes},"name":"${name}","optional":false}`;

async function store(kind: typeof Chore | typeof Errand, fields: string) {
  const namespace = await newNamespace();
  const type = `"apiVersion":"${kind.apiVersion}","kind":"${kind.kind}"`;
  const body = `{${type},"metadata":{"name":"a"},${fields}}`;
  expect((await server.request("POST", pathOf(kind, namespace), { body })).status).toBe(201);
  const stored = async () =>
    succeed(await findBinary("kubectl"), ["get", "--raw", pathOf(kind, namespace, "/a")]);
  return { namespace, stored };
}

async function setUp() {
  const supplies = `"supplies":{"max":${max},"min":${min},"odd":${odd}}`;
  const steps = `"steps":[${step("dig", odd)},${step("rake", even)}]`;
  const { namespace, stored } = await store(Chore, `"spec":{"room":"garden",${steps},${supplies}}`);
  return { chores: cluster.resource(Chore, { namespace }), namespace, stored, supplies, steps };
}

test("update, replace and apply send back the integers that were not changed", async () => {
  const { chores, stored, supplies, steps } = await setUp();
  await chores.update("a", ({ spec }) => {
    spec.note = `"${odd}`;
  });
  expect(await stored()).toContain(`"note":"\\"${odd}","room":"garden",${steps},${supplies}`);
  const [listed] = structuredClone((await chores.list()).items);
  const replaced = await chores.replace({ ...listed, spec: { ...listed.spec, note: "b" } });
  await chores.apply({ ...replaced, spec: { ...replaced.spec, note: "c" } }, { force: true });
  expect(await stored()).toContain(`"note":"c","room":"garden",${steps},${supplies}`);
});

test("an integer follows its item through a reordered list, and a changed one is changed", async () => {
  const { chores, stored } = await setUp();
  const { spec } = await chores.get("a");
  await chores.patch("a", { spec: { steps: spec.steps?.toReversed(), supplies: { max: 1e16 } } });
  expect(await stored()).toContain(
    `"steps":[${step("rake", even)},${step("dig", odd)}],"supplies":{"max":${10n ** 16n},`,
  );
});

test("an inline status that replace keeps for the caller keeps its digits", async () => {
  const { namespace, stored } = await store(Errand, `"status":{"observedGeneration":${max}}`);
  const errands = cluster.resource(Errand, { namespace });
  await errands.replace({ ...(await errands.get("a")), status: undefined, spec: { shop: "b" } });
  expect(await stored()).toContain(`"spec":{"shop":"b"},"status":{"observedGeneration":${max}}`);
});

test("without the right to get, a patch goes as it is, and a replace is refused", async () => {
  const { chores, namespace, stored } = await setUp();
  await grant(namespace, Chore.group, ["patch", "update"]);
  const limited = session({ context: "nobody" }).cluster.resource(Chore, { namespace });
  await expect(limited.replace(await chores.get("a"))).rejects.toMatchObject({ code: 403 });
  await limited.patch("a", { spec: { supplies: { soap: 1e16 } } });
  expect(await stored()).toContain(`"odd":${odd},"soap":${10n ** 16n}`);
});
