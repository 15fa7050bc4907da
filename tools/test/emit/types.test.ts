import { expect, test } from "vitest";
import { widgetCrd } from "../../../test/support/crd.js";
import { ignoreWarnings } from "../../src/base/problem.js";
import { emitFolder } from "../../src/stages/emit/index.js";
import { toCrd } from "../../src/stages/read/index.js";

const string = { type: "string" };
const open = { "x-kubernetes-preserve-unknown-fields": true };

function emit(shipped) {
  return emitFolder([toCrd({ place: "in.yaml:1", shipped }, ignoreWarnings)], {
    coreTypes: "",
    manifests: true,
  });
}

test.each([
  [{ type: "string", format: "date-time", nullable: true }, "string | null"],
  [{ type: "string", anyOf: [{ format: "ipv4" }, { format: "ipv6" }] }, "string"],
  [{ type: "string", allOf: [{ enum: ["a", "b"] }, { enum: ["b", "c"] }] }, '"b"'],
  [{ type: "array", maxItems: 64, items: { type: "string", enum: ["a", "b"] } }, '("a" | "b")[]'],
  [{ type: "array", enum: ["a"], items: string }, "never"],
  [{ "x-kubernetes-int-or-string": true }, "number | string"],
  [{ type: "object" }, "{ [key: string]: never }"],
  [{ ...open, nullable: true }, "unknown"],
  [{ oneOf: [string, { type: "array" }], items: string }, "string[] | string"],
  [{ type: ["boolean", "string", "null"] }, "boolean | string | null"],
])("%j is %s", (schema, type) => {
  expect(emit(widgetCrd(schema)).get("v1/index.d.ts")).toContain(
    `export type WidgetSpec = ${type};`,
  );
});

test("our own keyword is in no schema or manifest", () => {
  const files = emit(widgetCrd({ type: ["boolean", "string"] }));
  expect([...files.values()].join()).not.toContain("x-crds");
});

test("a shape that repeats is declared once, and shapes that differ get names of their own", () => {
  const ref = { type: "object", properties: { name: string } };
  const nested = {
    type: "object",
    properties: { secret: { type: "object", properties: { key: string } } },
  };
  const types = emit(
    widgetCrd({ type: "object", properties: { secret: ref, tls: nested, user: ref } }),
  );
  expect(types.get("v1/index.d.ts").match(/^type \w+/gm)).toEqual([
    "type Tls",
    "type TlsSecret",
    "type Secret",
  ]);
  expect(types.get("v1/index.d.ts")).toContain("user?: Secret;");
});

test.each([
  ["an open root gets an open status", open, true],
  ["a closed root gets none", { properties: { spec: string } }, false],
])("with a subresource and no status in the schema, %s", (_, root, hasStatus) => {
  const schema = { openAPIV3Schema: { type: "object", ...root } };
  const versions = [
    { name: "v1", served: true, storage: true, subresources: { status: {} }, schema },
  ];
  const types = emit(widgetCrd(string, { versions })).get("v1/index.d.ts");
  expect(types.includes("export type WidgetStatus = { [key: string]: unknown };")).toBe(hasStatus);
  expect(types.includes("  status?: WidgetStatus;")).toBe(hasStatus);
});
