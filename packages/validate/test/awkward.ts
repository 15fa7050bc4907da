// Schemas that go where real CRDs seldom do, each for one field of a spec.

const text = { type: "string" };
const integer = { type: "integer" };
const short = { type: "string", maxLength: 8 };
const either = { "x-kubernetes-int-or-string": true };
const open = { "x-kubernetes-preserve-unknown-fields": true };
const object = (properties, more = {}) => ({ type: "object", properties, ...more });
const list = (items, more = {}) => ({ type: "array", items, ...more });
const map = (additionalProperties, more = {}) => ({
  type: "object",
  additionalProperties,
  ...more,
});
const rules = (...all) => ({
  "x-kubernetes-validations": all.map((rule) => (typeof rule === "string" ? { rule } : rule)),
});
const set = { "x-kubernetes-list-type": "set" };
const keyedBy = (...keys) => ({
  "x-kubernetes-list-type": "map",
  "x-kubernetes-list-map-keys": keys,
  maxItems: 8,
});
const resource = { type: "object", "x-kubernetes-embedded-resource": true };
const abc = { a: text, b: integer, c: list(text) };

export const awkward = {
  numbers: {
    fractional: { type: "number", minimum: 0.5, maximum: 2.5, exclusiveMaximum: true },
    negative: { type: "number", minimum: -0.5, exclusiveMinimum: true, multipleOf: 0.1 },
    wholeUnderFraction: { type: "integer", minimum: 0.5, maximum: 80.5, multipleOf: 2.5 },
    huge: { type: "integer", format: "int64", minimum: -(2 ** 63), maximum: 2 ** 63 },
    narrow: { type: "integer", format: "int32", maximum: 2 ** 32 - 1 },
    single: { type: "number", format: "float", enum: [1, 2.5] },
    portOrName: { ...either, enum: ["A", 80, "a"] },
    bounded: { ...either, anyOf: [integer, text], minimum: 1, maxLength: 2 },
  },
  strings: {
    sized: { type: "string", minLength: 2, maxLength: 3, pattern: "^a" },
    dated: { type: "string", format: "date", minLength: 1 },
    secret: { type: "string", format: "password" },
    unknown: { type: "string", format: "int32" },
    datedOrWhole: { ...either, format: "date" },
    formattedNumber: { type: "integer", format: "date" },
    formattedList: list(text, { format: "date" }),
    formattedAnything: { ...open, format: "ipv4" },
    address: { type: "string", anyOf: [{ format: "ipv4" }, { format: "ipv6" }, { maxLength: 1 }] },
  },
  containers: {
    counted: object(abc, { minProperties: 2, required: ["a"] }),
    capped: map({ ...text, minLength: 2 }, { maxProperties: 1 }),
    anyValues: map(true),
    noValues: map(false),
    openList: list(object(abc), open),
    openObject: object({ inner: object(abc) }, open),
    openMap: map(object(abc), open),
    openItems: list(open, { minItems: 1, maxItems: 2 }),
    untyped: { ...open, properties: abc, required: ["a"] },
  },
  defaults: {
    nested: object({
      inner: object({ a: { ...text, default: "x" }, b: integer }, { default: {} }),
    }),
    items: list({ ...text, default: "x" }),
    values: map(object({ a: { ...integer, default: 0 } }, { default: {} })),
    nullable: object(
      { a: { ...text, nullable: true, default: "x" }, b: { type: "boolean", default: false } },
      { required: ["a"] },
    ),
    nullableItems: list({ ...object(abc, { required: ["a"] }), nullable: true }),
    anything: object({
      a: { ...open, default: { b: null } },
      b: open,
      c: { ...open, nullable: true },
    }),
  },
  junctors: {
    one: object(abc, {
      oneOf: [
        { required: ["a"] },
        { required: ["b"], properties: { b: { minimum: 2 } } },
        { required: ["c"] },
      ],
    }),
    any: object(abc, {
      anyOf: [
        { required: ["a", "b"] },
        { properties: { c: { items: { enum: ["a"] } } }, required: ["c"] },
        { properties: { a: { format: "date" } }, required: ["a"] },
      ],
    }),
    nested: object(abc, {
      oneOf: [
        { not: { anyOf: [{ required: ["a"] }, { required: ["b"] }] } },
        { allOf: [{ required: ["a"] }, { required: ["c"] }] },
        { required: ["b"] },
      ],
    }),
    all: {
      type: "string",
      nullable: true,
      allOf: [{ minLength: 2 }, { maxLength: 9 }],
      not: { enum: ["aa"] },
    },
    nulls: object(
      { a: { ...text, nullable: true }, b: integer },
      { anyOf: [{ properties: { a: { enum: ["a"] } } }, { required: ["b"] }] },
    ),
    ruled: { ...integer, ...rules("self != 1") },
  },
  lists: {
    words: list({ ...text, enum: ["a", "b"] }, set),
    mixed: list(either, set),
    atoms: list(
      object({ b: { enum: [1, 2], ...integer } }, { "x-kubernetes-map-type": "atomic" }),
      set,
    ),
    keyed: list(
      object({ a: { ...text, enum: ["a", "b"] }, b: integer }, { required: ["a"] }),
      keyedBy("a"),
    ),
    twoKeys: map(
      list(
        object({ a: { type: "boolean" }, b: { ...integer, default: 1 } }, { required: ["a"] }),
        keyedBy("a", "b"),
      ),
    ),
  },
  resources: {
    open: { ...resource, ...open },
    closed: { ...resource, properties: { spec: object(abc) } },
    declared: {
      ...resource,
      properties: {
        apiVersion: text,
        kind: text,
        metadata: object({ name: { ...text, maxLength: 3 } }),
      },
    },
    mapped: map({ ...resource, ...open }),
    listed: list(
      { ...resource, ...open, ...rules("self.kind == 'Pod' && has(self.metadata)") },
      { maxItems: 4 },
    ),
  },
  rules: {
    mapped: map(
      { ...integer, ...rules({ rule: "self > 0", reason: "FieldValueForbidden" }) },
      { maxProperties: 4 },
    ),
    pointed: object(
      { a: map(short), "b.c": integer },
      rules(
        { rule: "has(self.a)", fieldPath: ".a.x", reason: "FieldValueRequired" },
        { rule: "has(self.b__dot__c)", fieldPath: "['b.c']", reason: "FieldValueDuplicate" },
      ),
    ),
    frozen: { ...short, ...rules("self == oldSelf") },
    growing: {
      ...integer,
      ...rules({ rule: "self >= oldSelf.orValue(1)", optionalOldSelf: true }),
    },
    erring: object({ a: integer, b: integer }, rules("self.a > 0")),
    keyed: list(
      object(
        {
          a: { ...short, enum: ["a", "b"] },
          b: { ...integer, ...rules("self >= oldSelf", "self != 80") },
        },
        { required: ["a"] },
      ),
      keyedBy("a"),
    ),
    atomic: list({ ...integer, ...rules("self != 2") }, { maxItems: 4 }),
    members: list(short, { ...set, maxItems: 4, ...rules("self == oldSelf") }),
    either: { ...either, ...rules("self > 1") },
    timed: { type: "string", format: "duration", ...rules("self > duration('1s')") },
    opaque: object({ a: integer }, { ...open, ...rules("has(self.a)") }),
  },
};

/** An object whose one field, `value`, may not change. */
export const frozen = (value) => object({ value }, rules("self == oldSelf"));

const few = { maxItems: 4 };
const setOf = (items) => list(items, { ...set, ...few });
const named = (...keys) =>
  list(
    object(
      { ...Object.fromEntries(keys.map((key) => [key, short])), n: integer },
      { required: keys },
    ),
    keyedBy(...keys),
  );
const pair = (key) => ["x", "y"].map((value) => ({ name: "a", [key]: value }));
const orders = (items) => [items, [...items].reverse(), items.slice(1)];
const pod = (more) => ({ apiVersion: "v1", kind: "Pod", ...more });

/** A name, a schema, and values that are each compared with all the others. */
export const comparisons = [
  ["a map of untyped values", map(open), { a: 1 }, { a: 2 }, { a: { b: [1] } }, { b: 1 }, {}],
  ["a list of untyped values", list(open, few), [1], ["1"], [{ a: null }], []],
  ["an untyped value", open, 1, { a: 1 }, { b: 1 }],
  [
    "an open object",
    object({ a: integer }, open),
    { a: 1 },
    { b: 1 },
    { b: 2 },
    { c: 1 },
    { a: 1, b: 1 },
  ],
  ["an open object with no fields", { type: "object", ...open }, { a: 1 }, { a: 2 }, { b: 1 }, {}],
  ["an empty object", { type: "object" }, {}],
  ["a map of anything", map(true), { a: 1 }, { a: 2 }, { b: 1 }],
  [
    "nullable fields",
    object({ a: { ...integer, nullable: true }, b: integer }),
    { a: null },
    { a: 1 },
    { b: 1 },
    {},
  ],
  ["nullable values", map({ ...integer, nullable: true }), { a: null }, { a: 1 }, { b: null }],
  [
    "escaped fields",
    object({ "a-b": integer, a__b: integer, in: integer }),
    { "a-b": 1 },
    { a__b: 1 },
    { in: 1 },
  ],
  [
    "a resource",
    { ...resource, ...open },
    pod(),
    pod({ metadata: { labels: { a: "b" } } }),
    pod({ metadata: { name: "a" } }),
  ],
  ...["zone", "namespace", "a-b", "a b"].map((key) => [
    `a list keyed by ${key}`,
    named("name", key),
    ...orders(pair(key)),
  ]),
  ["a set of strings", setOf(short), ...orders(["a", "b"])],
  ["a set of integers", setOf(integer), ...orders([1, 2])],
  ["a set of either", setOf(either), ...orders([1, "1"])],
  ["a set of numbers", setOf({ type: "number" }), ...orders([1, 2.5]), [0.5, 2.5], []],
  ["a set of durations", setOf({ ...short, format: "duration" }), ["1h"], ["60m"], []],
  ["a list of durations", list({ ...short, format: "duration" }, few), ["1h"], ["60m"]],
  ["a set of bytes", setOf({ ...short, format: "byte" }), ["aGk="], []],
  [
    "a set of objects",
    setOf(object(abc, { "x-kubernetes-map-type": "atomic" })),
    ...orders([{ b: 1 }, { b: 2 }]),
    [],
  ],
  [
    "a set of lists",
    setOf(list(integer, { ...few, "x-kubernetes-list-type": "atomic" })),
    ...orders([[1], [2]]),
  ],
];
