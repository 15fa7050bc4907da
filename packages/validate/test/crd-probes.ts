// CRDs on both sides of each of the server's rules. A cluster test confirms every verdict.
import { failures, subjectOf, truths } from "./expressions.js";
import { widgetCrd } from "./support.js";

const string = { type: "string" };
const integer = { type: "integer" };
const object = (properties, more = {}) => ({ type: "object", properties, ...more });
const list = (items, more = {}) => ({ type: "array", maxItems: 4, items, ...more });
const map = (values) => ({ type: "object", maxProperties: 4, additionalProperties: values });
const open = { "x-kubernetes-preserve-unknown-fields": true };
const either = { "x-kubernetes-int-or-string": true };
const embedded = { type: "object", "x-kubernetes-embedded-resource": true };
const set = { "x-kubernetes-list-type": "set" };
const keyedBy = (...keys) => ({
  "x-kubernetes-list-type": "map",
  "x-kubernetes-list-map-keys": keys,
});
const rule = (text, more = {}) => ({ "x-kubernetes-validations": [{ rule: text, ...more }] });
const named = object({ name: string }, { required: ["name"] });
const spelt = [integer, string];

/** Schemas of `spec`. */
const specs = {
  taken: [
    open,
    either,
    { ...either, anyOf: spelt },
    { ...either, allOf: [{ anyOf: spelt }, { pattern: "a" }] },
    { ...string, anyOf: spelt },
    { ...string, format: "unheard-of", minimum: 1, enum: [1], items: string },
    { ...string, nullable: null, pattern: "", enum: [], uniqueItems: false },
    object({ a: string }, { additionalProperties: true, required: ["b"] }),
    object({ a: string }, { oneOf: [{ properties: { b: { minLength: 1 } } }] }),
    object({ a: string }, { not: { additionalProperties: false } }),
    list({ ...string, maxLenght: 1 }),
    map({ ...string, maxLenght: 1 }),
    map({ ...integer, default: "a" }),
    list(string, { ...set, default: ["a", "a"] }),
    list({ ...named, "x-kubernetes-map-type": "atomic" }, set),
    list(object({ name: { ...string, default: "a" } }), keyedBy("name")),
    list({ ...named, ...rule("self == oldSelf") }, keyedBy("name")),
    map({ ...string, maxLength: 9, ...rule("self == oldSelf") }),
    { ...embedded, ...open, default: { apiVersion: "v1", kind: "Pod", metadata: { name: "a" } } },
    { ...integer, default: 1, ...rule("self == oldSelf") },
    { ...integer, ...rule("oldSelf.orValue(0) <= self", { optionalOldSelf: true }) },
    { ...integer, ...rule("self >\n0", { message: "is too small" }) },
    { ...integer, ...rule("self > 0\n") },
    { ...named, ...rule("true", { fieldPath: "['name']", reason: "FieldValueRequired" }) },
    { ...map(named), ...rule("true", { fieldPath: ".any.name" }) },
    { ...integer, ...rule(".self > 0") },
  ],
  refused: [
    {},
    { type: "text" },
    { type: ["string", "null"] },
    { type: "array" },
    list([string]),
    list({}),
    map({}),
    object({ a: null }),
    { ...string, maxLenght: 1 },
    { ...string, maxLength: "1" },
    { ...string, maxLength: 1.5 },
    { ...string, required: true },
    { ...string, $ref: "#/a" },
    { ...string, $schema: "a" },
    { ...string, pattern: "(?!a)" },
    { ...string, not: { pattern: "(" } },
    { ...string, anyOf: [string] },
    { ...string, anyOf: [{ description: "a" }] },
    { ...string, allOf: [rule("true")] },
    { ...string, "x-kubernetes-preserve-unknown-fields": false },
    { ...string, "x-kubernetes-map-type": "atomic" },
    { ...string, ...set },
    { ...either, ...open },
    { ...either, oneOf: spelt },
    object({ a: string }, { additionalProperties: false }),
    object({ a: string }, { additionalProperties: string }),
    object({ a: string }, { not: { additionalProperties: true } }),
    object({ metadata: string }, { not: { properties: { metadata: { minLength: 1 } } } }),
    embedded,
    { ...embedded, properties: { kind: integer } },
    { ...embedded, ...open, default: { kind: "Pod" } },
    list(string, { uniqueItems: true }),
    list(named, set),
    list({ ...string, nullable: true }, set),
    list(named, keyedBy()),
    list(named, keyedBy("id")),
    list(named, keyedBy("name", "name")),
    list(string, keyedBy("name")),
    list(object({ name: string }), keyedBy("name")),
    list(named, { "x-kubernetes-list-map-keys": ["name"] }),
    { ...integer, default: "1" },
    { ...string, enum: ["a"], default: "b" },
    { ...named, default: { name: "a", other: 1 } },
    { ...named, default: { name: null } },
    object({ name: { ...string, default: "a" } }, { required: ["name"], default: {} }),
    list({ ...integer, default: "a" }),
    { ...integer, default: 0, ...rule("self > 0") },
    { ...integer, default: 0, ...rule("self > oldSelf") },
    { ...integer, default: 0, ...rule("oldSelf.hasValue()", { optionalOldSelf: true }) },
    { ...open, ...rule("true") },
    list(open, rule("true")),
    list({ ...integer, ...rule("self == oldSelf") }),
    { ...integer, ...rule(" ") },
    { ...integer, ...rule("self >\n0", { messageExpression: "'is too small'" }) },
    { ...integer, ...rule("self >\n0") },
    { ...integer, ...rule("true", { message: "a\nb" }) },
    { ...integer, ...rule("true", { messageExpression: "self" }) },
    { ...integer, ...rule("true", { messageExpression: "'a' + self" }) },
    { ...integer, ...rule("true", { reason: "Wrong" }) },
    { ...integer, ...rule("true", { optionalOldSelf: false }) },
    { ...integer, ...rule("self == oldSelf", { optionalOldSelf: true }) },
    { ...named, ...rule("true", { fieldPath: ".other" }) },
    { ...named, ...rule("true", { fieldPath: "name" }) },
    list(named, rule("true", { fieldPath: "[0].name" })),
    { type: "object", additionalProperties: true, ...rule("self.a == 1") },
  ],
};

const lines = (strings) => strings.raw[0].trim().split(/\s*\n\s*/);

/** Rules on the fields of `expressions.ts`. */
const rules = {
  taken: [
    ...truths,
    ...failures,
    ...lines`
      self.pod != null && self.span != null && self.?word != null && null == null
      self.count.anything == 1 && self.count[0] == 'a' && self.count.all(x, x)
      [[], [1]].size() == 2 && {} == {'a': 1} && [optional.none(), optional.of(1)].size() == 2
      '%s %d'.format(['a', 1]) == '%f'.format(['NaN'])
      self.numbers.all(oldSelf, oldSelf > 0) && self.numbers.all(int, int > 0)
      self.pod.metadata.generateName == self.job.metadata.__namespace__
      self.job.metadata.namespace == '' && (true ? self.count : 1) == 'a'
      self.?ports[0].name.orValue('') == '' && has(self.?pod.kind)
      google.protobuf.Duration{seconds: 1} == self.span
      sign(quantity('1')) == 1 && self.numbers.first().hasValue()
    `,
  ],
  refused: lines`
    self.one
    self.count
    self.one > 0 and true
    self.eno > 0
    self.one.value > 0
    self.open[0].a == 1
    self.pod.metadata.labels.size() > 0
    self.pod == self.job
    self.one == 1.0
    self.one == 'a'
    self.one + self.half > 0
    self.nothing == null
    self.numbers != null
    self.word.toLowerCase() == ''
    self.word.size(1) == 0
    self.word.reverse() == ''
    self.span > 'a'
    self.blob == ''
    self.word in ['a', 1]
    self.word in ['a', self.count]
    {'a': 1, 'b': 'c'}.size() == 2
    self.one in self.words
    'kind' in self.pod
    self.pod['kind'] == ''
    size(self.pod) > 0
    self.words['a'] == ''
    (self.one > 0 ? 1 : 'a') == 1
    self.one ? true : false
    self.one && true
    self.numbers.all(n, n)
    self.numbers.filter(n, n).size() > 0
    self.numbers.all(n, n, true)
    self.word.all(c, true)
    self.numbers.all(n, true) && n > 0
    self.numbers.join() == ''
    self.words.sum() == ''
    self.?word == ''
    self.?word.orValue(1) == 1
    self.word.optMap(w, w).hasValue()
    [?self.one].size() == 1
    has(self)
    has(self.labels['a'])
    has(self.eno)
    request.user == ''
    cel.bind(a, 1, a > 0)
    self.word.matches('(')
    self.word.find('(') == ''
    duration('1 day') > self.span
    timestamp('today') > self.moment
    int('a') == 1
    '%d'.format(['a']) == ''
    '%f'.format([1]) == ''
    '%s'.format([self.pod]) == ''
    '%s %s'.format([1]) == ''
    '%s'.format([1, 2]) == ''
    '%q'.format([1]) == ''
    quantity('1').sign() == 1
    self.numbers.sort() == []
    self.numbers.sortBy(n, n) == []
    self.numbers.includes(1)
    self.one < 9223372036854775808
  `,
};

const status = { subresources: { status: {} } };
const scale = { specReplicasPath: ".spec.a", statusReplicasPath: ".status.a" };
const column = { name: "A", type: "string", jsonPath: ".a[" };
const root = (schema, more = {}) => widgetCrd(schema, more);
const base = root({ properties: { spec: object({ a: string, b: named }) } });
const [v1] = base.spec.versions;
const spec = (changes) => ({ ...base, spec: { ...base.spec, ...changes } });
const names = (changes) => spec({ names: { ...base.spec.names, ...changes } });
const version = (changes) => spec({ versions: [{ ...v1, ...changes }] });
const select = (...paths) => version({ selectableFields: paths.map((jsonPath) => ({ jsonPath })) });
const inGroup = (group, approval = undefined) => ({
  ...spec({ group }),
  metadata: { name: `widgets.${group}`, annotations: { "api-approved.kubernetes.io": approval } },
});
// A dry run stores nothing, so the server never calls these.
const service = { namespace: "a", name: "b" };
const webhook = (clientConfig, conversionReviewVersions = ["v1"]) =>
  spec({
    conversion: { strategy: "Webhook", webhook: { clientConfig, conversionReviewVersions } },
  });

const manifests = {
  taken: [
    { ...base, status: { acceptedNames: { kind: "" }, conditions: null, storedVersions: ["v0"] } },
    { ...base, metadata: { ...base.metadata, namespace: "a", creationTimestamp: null } },
    root({ type: undefined, ...open }),
    root({ properties: { a: string }, oneOf: [{ properties: { a: { minLength: 1 } } }] }),
    root({ properties: { metadata: object({ name: { ...string, maxLength: 9 } }) } }),
    root(rule("self.metadata.name == self.kind"), status),
    version({ served: false, deprecated: true, deprecationWarning: "Use v2." }),
    version({ subresources: { scale }, additionalPrinterColumns: [column] }),
    select(".spec.a", ".spec.b.name"),
    inGroup("a.k8s.io", "unapproved, for now"),
    inGroup("kubernetes.io", "https://example.com/1"),
    inGroup("a.x-k8s.io"),
    webhook({ service: { ...service, path: "/a/b/" }, caBundle: "Cg==" }),
    webhook({ url: "https://127.0.0.1/a" }),
  ],
  refused: [
    { ...base, extra: 1 },
    { ...base, metadata: { name: "widget.example.com" } },
    { ...base, metadata: { ...base.metadata, labels: { a: "b c" } } },
    root({ type: "string" }),
    root({ nullable: true }),
    root({ additionalProperties: string }),
    root({ oneOf: [{ properties: { a: { minLength: 1 } } }] }),
    root({ oneOf: [{ required: ["a"] }] }, status),
    root({ properties: { metadata: object({ labels: map(string) }) } }),
    root({ properties: { metadata: { type: "object", description: "a" } } }),
    root({ properties: { kind: { ...string, default: "Widget" } } }),
    root(rule("self.metadata.namespace == ''")),
    spec({ scope: "namespaced" }),
    spec({ preserveUnknownFields: true }),
    spec({ versions: [] }),
    spec({ versions: [v1, { ...v1, name: "v2" }] }),
    spec({ versions: [v1, { ...v1, storage: false }] }),
    spec({ conversion: {} }),
    spec({ conversion: { strategy: "Webhook" } }),
    spec({ conversion: { strategy: "None", webhook: { conversionReviewVersions: ["v1"] } } }),
    names({ kind: "A_b" }),
    names({ kind: "A".repeat(60) }),
    names({ singular: "Widget" }),
    names({ listKind: "Widget" }),
    names({ shortNames: ["1w"] }),
    version({ name: "V1" }),
    version({ served: "true" }),
    version({ schema: undefined }),
    version({ deprecationWarning: "Use v2." }),
    version({ deprecated: true, deprecationWarning: "a\nb" }),
    version({ subresources: { scale: { ...scale, specReplicasPath: ".a" } } }),
    version({ additionalPrinterColumns: [{ ...column, jsonPath: "a" }] }),
    version({ additionalPrinterColumns: [{ ...column, type: "array" }] }),
    select(".spec.c"),
    select(".spec.b"),
    select(".spec['a']"),
    select(".spec.a", ".spec.a"),
    inGroup("example"),
    inGroup("a.k8s.io"),
    inGroup("a.k8s.io", "yes"),
    webhook({ service }, ["v2"]),
    webhook({ service: { ...service, path: "a" } }),
    webhook({ service, caBundle: "CA_BUNDLE" }),
    webhook({ url: "http://127.0.0.1/a" }),
    webhook({ url: "https://127.0.0.1/a?b" }),
  ],
};

/** Each probe has a `name`, a `crd`, and whether it is `valid`. */
export const probes = ["taken", "refused"].flatMap((verdict) => {
  const probe = (name, crd) => ({ name, crd, valid: verdict === "taken" });
  const withSpec = (node) => root({ properties: { spec: node } });
  return [
    ...specs[verdict].map((node) => probe(JSON.stringify(node), withSpec(node))),
    ...rules[verdict].map((text) => probe(text, withSpec(subjectOf([text]).node))),
    ...manifests[verdict].map((crd, index) => probe(`${verdict} manifest ${index}`, crd)),
  ];
});
