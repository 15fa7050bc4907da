import { standardSchema, validate } from "@crds/validate";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { awkward } from "./awkward.js";
import { causesOf, deepFreeze, widget, widgetSchema } from "./support.js";

const rules = (...all) => ({ "x-kubernetes-validations": all.map((rule) => ({ rule })) });
const open = widgetSchema({ "x-kubernetes-preserve-unknown-fields": true });
const sized = widgetSchema({
  type: "object",
  properties: {
    replicas: { type: "integer", minimum: 1 },
    tags: { type: "array", items: { type: "string" }, default: ["a"] },
    zone: { type: "string", ...rules("self == oldSelf") },
  },
});

test.each([
  [2, /^"x" is not one of "m0", "m1"$/],
  [30, /"m28", "m29"$/],
  [5000, /"m28", "m29", or 4970 more$/],
])("the message for an enum of %i lists at most 30 members", (length, message) => {
  const members = Array.from({ length }, (_, index) => `m${index}`);
  const { issues } = validate(widgetSchema({ type: "string", enum: members }), widget("x"));
  expect(issues).toMatchObject([{ message: expect.stringMatching(message) }]);
});

test("an unknown field suggests a near name, and only a near one", () => {
  const object = { ...widget({ Replica: 1, colour: 2 }), metdata: {}, metadata: { lables: {} } };
  expect(validate(sized, object).issues.map(({ path, message }) => `${path}: ${message}`)).toEqual([
    'metadata.lables: unknown field; did you mean "labels"?',
    'spec.Replica: unknown field; did you mean "replicas"?',
    "spec.colour: unknown field",
    'metdata: unknown field; did you mean "metadata"?',
  ]);
});

test("the value shares nothing with the object or with the schema's defaults", () => {
  const object = deepFreeze({ ...widget({}), metadata: { name: "a", labels: { a: "b" } } });
  const { value } = validate(sized, object);
  value.spec.tags.push("b");
  value.metadata.labels.a = "c";
  expect(validate(sized, object).value).toEqual({ ...object, spec: { tags: ["a"] } });
});

test("a field that the storage version lacks is lost, even one with a default", () => {
  const storage = widgetSchema({
    type: "object",
    properties: { replicas: { type: "integer", default: 2 } },
  });
  expect(validate(sized, widget({ zone: "a" }), { storage }).value).toEqual(
    widget({ replicas: 2 }),
  );
});

test("an object stands for its JSON", () => {
  const spec = { date: new Date(0), absent: undefined, list: [undefined, -0] };
  expect(validate(open, widget(spec)).value).toStrictEqual(
    JSON.parse(JSON.stringify(widget(spec))),
  );
});

test("a pattern that Go refuses is unchecked", () => {
  const verdict = validate(widgetSchema({ type: "string", pattern: "^(?!a)" }), widget("a"));
  expect(verdict).toMatchObject({
    valid: true,
    unchecked: [{ path: "spec", reason: "UnsupportedPattern" }],
  });
});

describe("an update", () => {
  const old = widget({ replicas: 0, zone: "a" });
  const causes = (object) => causesOf(validate(sized, object, { old }));

  test("is forgiven a bad value that it leaves alone, but not one that it changes", () => {
    expect(causes(widget({ replicas: 0, zone: "a", tags: [] }))).toEqual([]);
    expect(causes(widget({ replicas: -1, zone: "a" }))).toEqual([
      "spec.replicas FieldValueInvalid",
    ]);
  });

  test("runs transition rules, and cannot rename the object", () => {
    expect(causes(widget({ zone: "b" }))).toEqual(["spec.zone FieldValueInvalid"]);
    expect(causes({ ...old, metadata: { name: "other" } })).toEqual([
      "metadata.name FieldValueInvalid",
    ]);
  });

  test("of something that is no object says so", () => {
    expect(validate(sized, old, { old: 1 }).issues).toMatchObject([
      { message: "in the old object: must be an object" },
    ]);
  });
});

test("the Standard Schema gives the value, or issues and unchecked rules with keys", () => {
  const check = (schema, spec) => standardSchema(schema)["~standard"].validate(widget(spec));
  expect(check(sized, {})).toEqual({ value: widget({ tags: ["a"] }) });
  expect(check(sized, { tags: [1] }).issues[0]).toEqual({
    message: "must be of type string, not integer",
    path: ["spec", "tags", 0],
  });
  expect(
    check(widgetSchema({ type: "string", ...rules("self.isOdd()") }), "a").issues,
  ).toMatchObject([{ path: ["spec"] }]);
});

describe("bad input", () => {
  const cycle = {};
  Object.assign(cycle, { left: cycle, right: cycle });
  const wrapped = (levels, wrap) => Array.from({ length: levels }).reduce(wrap, 0);
  const throwing = Object.defineProperty({}, "a", { enumerable: true, get: () => JSON.parse("{") });

  test.each([
    ["null", null, "must be an object"],
    ["a list", [], "must be an object"],
    ["a cycle", widget(cycle), "holds itself"],
    ["deep nesting", widget(wrapped(100_000, (inner) => [inner])), "deeper than 500 levels"],
    [
      "a value shared a billion times",
      widget(wrapped(30, (inner) => [inner, inner])),
      "more than 2000000 values",
    ],
    ["NaN", widget(Number.NaN), "NaN is not a JSON value"],
    ["a bigint", widget(1n), "a bigint is not a JSON value"],
    ["a getter that throws", widget(throwing), "cannot be read"],
  ])("%s gets a verdict", (_, object, message) => {
    expect(validate(open, object).issues).toMatchObject([
      { reason: "BadRequest", message: expect.stringContaining(message) },
    ]);
  });

  test("nesting up to the limit is fine", () => {
    const object = widget(wrapped(499, (inner) => ({ inner })));
    expect(validate(open, object, { old: object }).value).toEqual(object);
  });

  test("__proto__ is a field like any other", () => {
    const spec = JSON.parse('{ "__proto__": { "polluted": true } }');
    expect(JSON.stringify(validate(open, widget(spec)).value.spec)).toBe(JSON.stringify(spec));
    expect(causesOf(validate(sized, widget(spec)))).toEqual(["spec.__proto__ UnknownField"]);
    expect({}.polluted).toBeUndefined();
  });

  // A quadratic or exponential version of any of the following would outlast the test's time limit.
  test("a repeat among 100,000 items is found", () => {
    const items = {
      type: "object",
      properties: { id: { type: "integer", ...rules("self == oldSelf") } },
    };
    const schema = widgetSchema({
      type: "array",
      items,
      "x-kubernetes-list-type": "map",
      "x-kubernetes-list-map-keys": ["id"],
    });
    const list = Array.from({ length: 100_000 }, (_, id) => ({ id }));
    const verdict = validate(schema, widget([...list, { id: 7 }]), { old: widget(list) });
    expect(causesOf(verdict)).toEqual(["spec[100000] FieldValueDuplicate"]);
  });

  test("patterns and formats do not backtrack", () => {
    const formats = [
      "email",
      "hostname",
      "uri",
      "duration",
      "date-time",
      "byte",
      "ipv6",
      "mac",
      "rgbcolor",
    ];
    const nodes = [
      { pattern: "^(a+)+$" },
      rules("self.matches('^(a+)+$')"),
      rules("isQuantity(self)"),
      ...formats.map((format) => ({ format })),
    ];
    for (const node of nodes) {
      for (const character of "a0") {
        expect(
          validate(
            widgetSchema({ type: "string", ...node }),
            widget(`${character.repeat(100_000)}!`),
          ).valid,
        ).toBe(false);
      }
    }
  });

  test.each([
    "self.all(a, self.all(b, self.all(c, a + b + c >= 0))) || true",
    "self.all(a, a in self)",
    "self.map(a, self).size() > 0 && self.map(a, self + self).size() > 0",
    "self.all(a, [self] == [self.map(b, b)])",
  ])("%s stops at the cost limit", (rule) => {
    const schema = widgetSchema({
      type: "array",
      items: { type: "integer" },
      ...rules(rule, "false"),
    });
    const { issues } = validate(
      schema,
      widget(Array.from({ length: 30_000 }, (_, index) => index)),
    );
    expect(issues).toMatchObject([{ message: expect.stringContaining("cost limit") }]);
  });

  test("anything at all, anywhere, gets a verdict, and a valid value is valid again", () => {
    const fields = Object.assign({}, ...Object.values(awkward));
    const schema = widgetSchema({ type: "object", properties: fields });
    const key = fc.constantFrom(
      "a",
      "b",
      "c",
      "kind",
      "metadata",
      "labels",
      "name",
      "constructor",
      "__proto__",
    );
    const anything = fc.anything({
      key,
      maxDepth: 3,
      withBigInt: true,
      withDate: true,
      withMap: true,
      withNullPrototype: true,
    });
    const spec = fc.dictionary(fc.constantFrom(...Object.keys(fields)), anything, { maxKeys: 1 });
    const object = fc.oneof(
      spec.map(widget),
      anything.map((metadata) => ({ ...widget({}), metadata })),
      anything,
    );
    const property = fc.property(object, fc.option(object), (object, old) => {
      const { valid, issues, value } = validate(schema, object, { old });
      expect(issues.length === 0).toBe(valid);
      if (valid) expect(validate(schema, value, { old }).value).toEqual(value);
    });
    fc.assert(property, { seed: 5, numRuns: 3000 });
  });
});
