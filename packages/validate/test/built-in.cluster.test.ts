// Holds the verdicts on built-in kinds to those of the real server.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { parse, parseAllDocuments } from "yaml";
import { startApiServer } from "../../../test/support/apiserver.js";
import { findBinary } from "../../../test/support/binaries.js";
import { buildBuiltIn } from "../../../test/support/built-in.js";
import { scratch, succeed } from "../../../test/support/run.js";
import { chooser } from "../../../test/support/schemas.js";
import { rules } from "../src/built-in/rules.js";
import { validate } from "../src/index.js";

const [server, { schemaOf }] = await Promise.all([startApiServer(), buildBuiltIn("1.34")]);
afterAll(() => server.stop());

const text = readFileSync(join(import.meta.dirname, "built-in-objects.yaml"), "utf8");
const written = parse(text, { merge: true, maxAliasCount: -1 }).objects;
// The round trip undoes the sharing of anchors.
const objects = JSON.parse(JSON.stringify([...written, ...(await helmObjects())]));

async function helmObjects() {
  const [helm, cwd] = [await findBinary("helm"), scratch()];
  await succeed(helm, ["create", "chart"], { cwd });
  const settings = ["--set", "ingress.enabled=true,autoscaling.enabled=true"];
  const rendered = await succeed(helm, ["template", "one", "chart", ...settings], { cwd });
  return parseAllDocuments(rendered).flatMap((document) => document.toJS() ?? []);
}

/** Gives the server's verdict and ours on an object of the same kind as `original`. */
async function judge(original, object) {
  const schema = schemaOf(original);
  const { group, apiVersion, scope, plural } = schema.descriptor;
  const namespace = scope === "Namespaced" ? "/namespaces/default" : "";
  const path = `/${group ? "apis" : "api"}/${apiVersion}${namespace}/${plural}`;
  const query = "?dryRun=All&fieldValidation=Strict";
  const { status, body } = await server.request("POST", path + query, { body: object });
  const { issues } = validate(schema, object, { kubernetes: "1.34" });
  return { status, said: status < 300 ? undefined : String(body.message), issues };
}

function placesIn(value, keys = []) {
  if (typeof value !== "object" || value === null) return [{ keys, value }];
  const children = Object.entries(value).flatMap(([key, child]) => placesIn(child, [...keys, key]));
  return [{ keys, value }, ...children];
}

/** What a value may become. Undefined removes it. */
function replacementsOf(value) {
  const always = [undefined, null];
  if (typeof value === "string") {
    return [...always, "", "Bad_Value!", "other", "a.b", "1st", "x".repeat(64), 7, [value]];
  }
  if (typeof value === "number") return [...always, 0, -1, 70_000, 2 ** 31, 1.5, "three", "3"];
  if (typeof value === "boolean") return [...always, !value, "true"];
  if (Array.isArray(value)) return [...always, [], [...value, ...value], value[0] ?? {}, "a"];
  if (value === null) return ["a"];
  return [...always, {}, { ...value, bogus: "a" }, { ...value, "Bad Key": null }, [value], true];
}

/** Every object that differs from a sound one in one place. The URL fixes the kind. */
const mutants = objects.flatMap((original) =>
  placesIn(original)
    .filter(({ keys: [first] }) => first && first !== "apiVersion" && first !== "kind")
    .flatMap(({ keys, value }) => replacementsOf(value).map((to) => ({ original, keys, to }))),
);

function mutate({ original, keys, to }) {
  const copy = structuredClone(original);
  const parent = keys.slice(0, -1).reduce((value, key) => value[key], copy);
  if (to === undefined && Array.isArray(parent)) parent.splice(keys.at(-1), 1);
  else parent[keys.at(-1)] = to;
  return JSON.parse(JSON.stringify(copy));
}

test("sound objects of over 30 kinds pass, with those of `helm create`", async () => {
  expect(new Set(objects.map(({ kind }) => kind)).size).toBeGreaterThan(30);
  expect(objects.length).toBeGreaterThan(written.length + 4);
  for (const object of objects) {
    const { said, issues } = await judge(object, object);
    expect({ said, issues }, object.kind).toEqual({ said: undefined, issues: [] });
  }
});

test("the objects have every type for which there is a rule", () => {
  const definitionsIn = (node, value) => {
    if (!node || typeof value !== "object" || value === null) return [];
    const inside = Object.entries(value).flatMap(([key, child]) =>
      definitionsIn(node.items ?? node.properties?.[key], child),
    );
    return [node["x-crds-definition"], ...inside];
  };
  const used = objects.flatMap((object) => definitionsIn(schemaOf(object).openAPIV3Schema, object));
  expect(Object.keys(rules).filter((name) => !used.includes(name))).toEqual([]);
});

test("no mutant that the server takes is refused, and none that it cannot decode passes", async () => {
  // With CRDS_ALL_MUTANTS, as after a change to the rules, every mutant is tried.
  const { below } = chooser(15);
  const left = [...mutants];
  const count = process.env.CRDS_ALL_MUTANTS ? left.length : 2000;
  const queue = Array.from({ length: count }, () => left.splice(below(left.length), 1)[0]).values();
  const wrong = [];
  const refusals = { all: 0, caught: 0, undecodable: 0 };
  const work = async () => {
    for (const mutant of queue) {
      const { status, said, issues } = await judge(mutant.original, mutate(mutant));
      const isUndecodable = status === 400 && said?.includes("cannot be handled as");
      if (said) refusals.all++;
      if (said && issues.length > 0) refusals.caught++;
      if (isUndecodable) refusals.undecodable++;
      if (said ? isUndecodable && issues.length === 0 : issues.length > 0) {
        const place = `${mutant.original.kind} ${mutant.keys.join(".")}`;
        wrong.push(`${place} = ${JSON.stringify(mutant.to)}: ${said ?? issues[0].message}`);
      }
    }
  };
  await Promise.all(Array.from({ length: 4 }, work));
  console.log(`Of ${count} mutants, the server's refusals:`, refusals);
  expect(wrong.sort()).toEqual([]);
  expect(refusals.undecodable).toBeGreaterThan(count / 5);
  expect(refusals.caught / refusals.all).toBeGreaterThan(0.8);
});

/** Values of a node's type that are likely to be wrong, each with one field at most. */
function poorValuesOf(node, depth) {
  if (node.items) return poorValuesOf(node.items, depth).map((item) => [item]);
  if (node.additionalProperties) return [{ "Bad Key": null }];
  if (node.type === "integer") return [-1];
  if (!node.properties) return node.type === "string" && !node.format ? ["Bad_Value!"] : [];
  const fields = depth > 0 ? Object.entries(node.properties) : [];
  const filled = fields.flatMap(([name, field]) =>
    poorValuesOf(field, depth - 1).map((value) => ({ [name]: value })),
  );
  return [{}, ...filled];
}

test("where a rule refuses a field that the objects lack, so does the server", async () => {
  const depth = process.env.CRDS_ALL_MUTANTS ? 5 : 1;
  const additions = objects.flatMap((original) =>
    placesIn(original).flatMap(({ keys, value }) => {
      const root = schemaOf(original).openAPIV3Schema;
      const node = keys.reduce((parent, key) => parent?.items ?? parent?.properties?.[key], root);
      return Object.entries(value ? (node?.properties ?? {}) : {})
        .filter(([name]) => !(name in value))
        .flatMap(([name, field]) =>
          poorValuesOf(field, depth).map((to) => ({ original, keys: [...keys, name], to })),
        );
    }),
  );
  const refused = additions.filter((one) => !validate(schemaOf(one.original), mutate(one)).valid);
  expect(refused.length).toBeGreaterThan(500);
  const taken = [];
  for (const one of refused) {
    const { said } = await judge(one.original, mutate(one));
    if (!said) taken.push(`${one.original.kind} ${one.keys.join(".")} ${JSON.stringify(one.to)}`);
  }
  expect(taken).toEqual([]);
});

const deployment = objects.find(({ kind }) => kind === "Deployment");

test("an object that was read from the server is a valid update, and keeps its name", async () => {
  const path = "/apis/apps/v1/namespaces/default/deployments";
  const { body: old } = await server.request("POST", path, { body: deployment });
  const pathsOf = (object) =>
    validate(schemaOf(old), object, { old }).issues.map((issue) => issue.path);
  expect(pathsOf(old)).toEqual([]);
  expect(pathsOf({ ...old, spec: { ...old.spec, replicas: -1 } })).toEqual(["spec.replicas"]);
  expect(pathsOf({ ...old, metadata: { name: "other" } })).toEqual(["metadata.name"]);
});

test("the options for pruning, status and the minor apply", () => {
  const schema = schemaOf(deployment);
  const pruned = validate(schema, { ...deployment, bogus: 1 }, { fieldValidation: "Warn" });
  expect(pruned).toMatchObject({ valid: true, warnings: [{ path: "bogus" }] });
  expect(pruned.value).not.toHaveProperty("bogus");

  const asStatus = (status) =>
    validate(schema, { ...deployment, spec: {}, status }, { subresource: "status" }).valid;
  expect([asStatus({ replicas: 1 }), asStatus({ replicas: "one" })]).toEqual([true, false]);

  const service = { ...objects.find(({ kind }) => kind === "Service"), metadata: { name: "1st" } };
  const verdicts = ["1.35", "1.36", undefined].map(
    (kubernetes) => validate(schemaOf(service), service, { kubernetes }).valid,
  );
  expect(verdicts).toEqual([false, true, true]);
});

test.each([
  "1e3",
  "1E",
  " 1 ",
  ".5",
  "5.",
  "+1Ki",
  "m",
  "1K",
  "1ki",
  "1 Gi",
  "1e",
  "",
  "1Gb",
  "--1",
])("the quantity %j is read as the server reads it", async (storage) => {
  const quota = objects.find(({ kind }) => kind === "ResourceQuota");
  const spec = { hard: { "requests.storage": storage } };
  const { said, issues } = await judge(quota, { ...quota, spec });
  expect(issues.length > 0, said).toBe(said !== undefined);
});
