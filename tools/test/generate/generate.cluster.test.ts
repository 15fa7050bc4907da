import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { type ApiServer, startApiServer } from "../../../test/support/apiserver.js";
import { cases, readCrdFile } from "../../../test/support/cases.js";
import { crds, scratch } from "../../../test/support/run.js";
import { parseDocument, splitDocuments } from "../../src/stages/yaml/index.js";

const collection = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";
const accepted = cases.filter(({ server }) => server.crdAccepted);
let server: ApiServer;

const generate = (...args: string[]) =>
  crds(["generate", ...args], { env: { KUBECONFIG: server.kubeconfig } });
const declarations = (folder: string) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => path.endsWith(".d.ts"))
    .sort()
    .map((path) => [path, readFileSync(join(folder, path), "utf8")]);

beforeAll(async () => {
  server = await startApiServer();
  const objects = accepted
    .flatMap(({ file }) => [...splitDocuments(readFileSync(file), file)].flatMap(parseDocument))
    .flatMap((object) => object.items ?? [object]);
  for (const body of objects.filter(({ spec }) => spec?.names)) {
    expect((await server.request("POST", collection, { body })).status).toBe(201);
  }
});
afterAll(() => server?.stop());

test("a cluster and the files of its CRDs give the same types", async () => {
  const [fromCluster, fromFiles] = [scratch(), scratch()];
  expect((await generate("--cluster", "--out", fromCluster)).status).toBe(0);
  expect((await generate(...accepted.map(({ file }) => file), "--out", fromFiles)).status).toBe(0);
  expect(declarations(fromCluster)).toEqual(declarations(fromFiles));
  expect(declarations(fromCluster).length).toBeGreaterThan(accepted.length);
});

test.each(cases.filter(({ server }) => server.recordedAgainst === "equivalent-v1.yaml"))(
  "the server takes $name once it is read",
  async ({ file }) => {
    const [body] = readCrdFile(file);
    const { status } = await server.request(
      "POST",
      `${collection}?dryRun=All&fieldValidation=Strict`,
      { body },
    );
    expect(status).toBe(201);
  },
);

test("a user who may not list CRDs gets one line", async () => {
  const { status, stderr } = await generate("--context", "nobody", "--out", scratch());
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^error: .*cannot list.*\n$/)]);
});
