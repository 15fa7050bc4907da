import { expect, test } from "vitest";
import { stringify } from "yaml";
import { crds, scratch } from "../../../test/support/run.js";
import { crdOf, object, string } from "./crd.js";

const widget = (fields) => crdOf({ v1: object({ spec: object(fields) }) });
const cwd = scratch({
  "old.yaml": stringify(widget({ foo: string })),
  "same.json": JSON.stringify(widget({ foo: string })),
  "new/widget.yaml": stringify(widget({ bar: string })),
  "twice/a.yaml": stringify(widget({ foo: string })),
  "twice/b.yaml": stringify(widget({ bar: string })),
  "empty/other.yaml": "kind: ConfigMap\n",
  "broken.yaml": "spec: [\n",
});
const diff = (...args: string[]) => crds(["diff", ...args], { cwd });

test("prints each change under its version, and the bump", async () => {
  expect(await diff("old.yaml", "new")).toEqual({
    status: 0,
    stdout: [
      "example.com/v1",
      "  major  `Widget.spec.foo` was removed",
      "  minor  `Widget.spec.bar` was added",
      "",
      "Bump: major (2 changes)\n",
    ].join("\n"),
    stderr: "",
  });
});

test("finds no change in another spelling of one CRD", async () => {
  const { status, stdout } = await diff("old.yaml", "same.json", "--json", "--fail-on", "patch");
  expect([status, JSON.parse(stdout)]).toEqual([0, { bump: "none", changes: [] }]);
});

test("fails at the bump that --fail-on names, or above", async () => {
  expect((await diff("old.yaml", "new", "--fail-on", "minor")).status).toBe(1);
});

test.each([
  ["empty", /empty: no CustomResourceDefinition was found/],
  ["missing", /missing: there is no such file or folder/],
  ["broken.yaml", /broken\.yaml:\d/],
  ["twice", /twice\/b\.yaml:1: widgets\.example\.com differs from .* twice\/a\.yaml:1/],
])("does not read %s as a removal", async (path, message) => {
  expect(await diff("old.yaml", path)).toEqual({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});
