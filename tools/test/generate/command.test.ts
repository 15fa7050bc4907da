import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { widgetCrd } from "../../../test/support/crd.js";
import { crds, scratch, succeed, writeFiles } from "../../../test/support/run.js";

const widget = stringify(widgetCrd());
const gadget = stringify(
  widgetCrd(undefined, { group: "other.io", names: { kind: "Gadget", plural: "gadgets" } }),
);

const generate = (cwd: string, ...args: string[]) =>
  crds(["generate", ...args, "--out", "out"], { cwd });

function contents(folder: string) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const paths = files.map(({ parentPath, name }) => join(parentPath, name));
  return Object.fromEntries(
    paths.map((path) => [path.slice(folder.length + 1), readFileSync(path, "utf8")]),
  );
}

test("the output runs with no dependency, even in a CommonJS project", async () => {
  const cwd = scratch({ "crds/a.yaml": widget, "package.json": '{ "type": "commonjs" }' });
  expect(await generate(cwd, "crds")).toEqual({
    status: 0,
    stdout: "out/example-com/v1: Widget\n",
    stderr: "",
  });
  const script =
    'import("./out/example-com/v1/schemas.js").then((m) => console.log(m.WidgetSchema.descriptor.plural))';
  expect(await succeed("node", ["-e", script], { cwd })).toBe("widgets\n");
});

test("files, JSON and standard input give the same bytes, in any order and locale", async () => {
  const one = scratch({ "a.yaml": widget, "b.yaml": gadget });
  const other = scratch({ "a.json": JSON.stringify(widgetCrd()) });
  await generate(one, "a.yaml", "b.yaml");
  await crds(["generate", "-", "a.json", "--out", "out"], {
    cwd: other,
    input: gadget,
    env: { LC_ALL: "tr_TR.UTF-8" },
  });
  expect(contents(join(other, "out"))).toEqual(contents(join(one, "out")));
});

test("a later run removes what it no longer generates, and nothing else", async () => {
  const cwd = scratch({ "a.yaml": widget, "b.yaml": gadget });
  await generate(cwd, "a.yaml", "b.yaml");
  writeFiles(cwd, { "out/other-io/notes.md": "mine", "out/other-io/index.js": "mine now" });
  await generate(cwd, "a.yaml");
  expect(contents(join(cwd, "out/other-io"))).toEqual({
    "notes.md": "mine",
    "index.js": "mine now",
  });
  expect(existsSync(join(cwd, "out/other-io/v1"))).toBe(false);
});

test("someone else's file is not overwritten", async () => {
  const cwd = scratch({ "a.yaml": widget, "out/example-com/index.js": "mine" });
  const { status, stderr } = await generate(cwd, "a.yaml");
  expect([status, stderr]).toEqual([
    1,
    expect.stringContaining("out/example-com/index.js: crds did not write"),
  ]);
  expect(contents(join(cwd, "out"))).toEqual({ "example-com/index.js": "mine" });
});

test("--check fails only when the output is out of date, and writes nothing", async () => {
  const cwd = scratch({ "a.yaml": widget });
  expect((await generate(cwd, "a.yaml", "--check")).status).toBe(1);
  expect(existsSync(join(cwd, "out"))).toBe(false);
  await generate(cwd, "a.yaml");
  expect((await generate(cwd, "a.yaml", "--check")).status).toBe(0);
  writeFiles(cwd, { "a.yaml": stringify(widgetCrd({ type: "object", description: "New." })) });
  expect(await generate(cwd, "a.yaml", "--check")).toMatchObject({
    status: 1,
    stdout: "out/example-com/v1/index.d.ts\n",
  });
});

test("--group keeps only the matching groups", async () => {
  const cwd = scratch({ "a.yaml": `${widget}---\n${gadget}` });
  expect((await generate(cwd, "a.yaml", "--group", "*.io")).stdout).toBe(
    "out/other-io/v1: Gadget\n",
  );
});

test.each([
  [{}, /^error: z\.yaml: there is no such file/],
  [{ "z.yaml": "kind: ConfigMap" }, /^error: z\.yaml: no CustomResourceDefinition was found/],
  [
    { "z.yaml": gadget.replace(/^apiVersion.*/, "") },
    /^error: z\.yaml:2 apiVersion: .*Use apiextensions/,
  ],
  [{ "z.yaml": "a: [" }, /^error: z\.yaml:\d+:\d+: invalid YAML/],
  [
    { "z.yaml": gadget.replace("Namespaced", "Global") },
    /^error: z\.yaml:1 \(gadgets.other.io\) spec\.scope/,
  ],
  [
    { "z.yaml": stringify(widgetCrd({ type: "string" })) },
    /^error: z\.yaml:1: .* differs from its copy at a\.yaml:1/,
  ],
  [
    {
      "z.yaml": `${gadget.replaceAll("other.io", "a.b.c")}---\n${gadget.replaceAll("other.io", "a-b.c")}`,
    },
    /to a-b-c/,
  ],
])("bad input %# gets one line, and nothing is written", async (files, message) => {
  const cwd = scratch({ "a.yaml": widget, ...files });
  const { status, stderr } = await generate(cwd, "a.yaml", "z.yaml");
  expect(stderr).toMatch(message);
  expect([status, stderr.trim().split("\n").length, existsSync(join(cwd, "out"))]).toEqual([
    1,
    1,
    false,
  ]);
});

test("an empty pipe is an error", async () => {
  expect((await generate(scratch(), "-")).stderr).toMatch(/^error: standard input: it is empty/);
});

test("a wrong call exits with 2", async () => {
  expect((await crds(["generate", "a.yaml"])).status).toBe(2);
  expect((await generate(scratch())).status).toBe(2);
});
