// Seeded changes to a CRD, of the kinds that people make by hand. Many are harmless.
import { chooser, nodesOf } from "../../../test/support/schemas.js";

const keywords = Object.entries({
  type: ["string", "integer", "number", "boolean", "object", "array", "int", null],
  default: ["", "a", 0, 1.5, true, {}, [], ["a"], { stray: 1 }],
  enum: [["a"], [1], [], "a"],
  pattern: ["^a", "(?=a)", "\\pL+", "[z-a]", "(a)\\1", "a{1001}"],
  format: ["date-time", "duration", "byte", "int32", "other"],
  nullable: [true, false, "true"],
  required: [["name"], [], true],
  maxLength: [0, 5, -1, 1.5],
  minimum: [1, "1"],
  minItems: [1],
  uniqueItems: [true, false],
  maxLenght: [1],
  $ref: ["#/definitions/a"],
  items: [{ type: "string" }, {}, [{ type: "string" }]],
  properties: [{}, { name: { type: "string" } }, { name: {} }],
  additionalProperties: [true, false, { type: "string" }],
  oneOf: [[{ required: ["a"] }], [{ type: "string" }], [{ properties: { a: { nullable: true } } }]],
  not: [{ enum: ["a"] }, { default: 1 }, { properties: { a: {} } }],
  "x-kubernetes-preserve-unknown-fields": [true, false],
  "x-kubernetes-embedded-resource": [true],
  "x-kubernetes-int-or-string": [true],
  "x-kubernetes-list-type": ["atomic", "set", "map", "Set"],
  "x-kubernetes-list-map-keys": [["name"], ["type"], []],
  "x-kubernetes-map-type": ["atomic", "granular"],
});
const newRules = [
  "self == oldSelf",
  "self != null",
  "size(self) > 0",
  "self > 0",
  "has(self.name)",
  "self.all(x, x != '')",
  "self.startsWith('a')",
  "type(self) == string",
];
const words = `self oldSelf 1 1.0 1u 'a' true null [] {} == != < + - && || in ? ! . .? , ( )
  size has all exists exists_one map filter matches contains orValue int string dyn`.split(/\s+/);
const ruleFields = Object.entries({
  message: ["", " ", "a\nb"],
  messageExpression: ["'a'", "self", "string(self)", "'%s'.format([self])"],
  fieldPath: [".name", ".type", "['name']", ".", "name"],
  reason: ["FieldValueForbidden", "Forbidden"],
  optionalOldSelf: [true, false],
});
const scalars = ["", "A", "a_b", "v1", ".spec.a", "string", "Cluster", "a.k8s.io", 1, true, null];

/** Every `[object, key]` of a manifest, apart from those in its schemas. */
function slotsOf(value) {
  if (typeof value !== "object" || value === null) return [];
  return Object.keys(value).flatMap((key) => [
    [value, key],
    ...(key === "openAPIV3Schema" ? [] : slotsOf(value[key])),
  ]);
}

/** Returns a function that copies a CRD with one change, and says what that was. */
export function crdMutator(seed: number) {
  const { pick, below } = chooser(seed);
  const setOneOf = (target, table) => {
    const [key, values] = pick(table);
    target[key] = structuredClone(pick(values));
    return `${key}: ${JSON.stringify(target[key])}`;
  };
  const editRule = ({ rules }) => {
    const rule = pick(rules);
    const tokens = rule.rule.match(/'[^']*'|"[^"]*"|\w+|[=!<>]=|&&|\|\||\S/g);
    const [at, other] = [below(tokens.length), pick(tokens)];
    const isWord = (token) => /^[\w'"]/.test(token);
    const alike = [...words, ...tokens].filter((word) => isWord(word) === isWord(tokens[at]));
    tokens[at] = pick([pick(alike), pick(alike), pick(alike), other, ""]);
    rule.rule = tokens.join(" ");
    return rule.rule;
  };
  const changes = [
    ({ nodes }) => setOneOf(pick(nodes), keywords),
    ({ nodes }) => setOneOf(pick(nodes), keywords),
    ({ ruled }) => setOneOf(pick(nodesOf(pick(ruled))), keywords),
    ({ rules }) => setOneOf(pick(rules), ruleFields),
    editRule,
    editRule,
    ({ nodes }) => setOneOf(pick(nodes), [["x-kubernetes-validations", newRules.map(asRules)]]),
    ({ nodes }) => {
      const node = pick(nodes);
      const target = pick([node, node.properties ?? node]);
      const key = pick(Object.keys(target));
      delete target[key];
      return `no ${key}`;
    },
    ({ crd }) => {
      const [parent, key] = pick(slotsOf(crd.spec));
      return setOneOf(parent, [[key, scalars]]);
    },
  ];
  return (original) => {
    const crd = structuredClone(original);
    const nodes = nodesOf(pick(crd.spec.versions).schema.openAPIV3Schema);
    const ruled = nodes.filter((node) => node["x-kubernetes-validations"]);
    const rules = ruled.flatMap((node) => node["x-kubernetes-validations"]);
    const change = pick(rules.length > 0 ? changes : changes.slice(0, 2));
    return { crd, name: `${crd.metadata.name}: ${change({ crd, nodes, ruled, rules })}` };
  };
}

const asRules = (rule) => [{ rule }];
