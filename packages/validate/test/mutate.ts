// Seeded changes to an object, guided by its schema so that they land on both sides of its rules.
import fc from "fast-check";
import { seeds } from "./texts.js";

const strings = [
  ...Object.values(seeds).flatMap((texts) => texts.slice(0, 2)),
  "",
  "/",
  "/a/../b",
  "*.example.com",
  "a b",
  "😀",
  "50%",
];
const strays = [
  null,
  true,
  0,
  -1,
  65,
  1.5,
  2 ** 31,
  1e19,
  "",
  "text",
  [],
  ["a"],
  [null],
  {},
  { stray: 1 },
];
const metadata = {
  type: "object",
  properties: {
    name: { type: "string" },
    generateName: { type: "string" },
    labels: { type: "object", additionalProperties: { type: "string" } },
    annotations: { type: "object", additionalProperties: { type: "string" } },
    finalizers: { type: "array", items: { type: "string" } },
    ownerReferences: {
      type: "array",
      items: {
        type: "object",
        required: ["apiVersion", "kind", "name", "uid"],
        properties: {
          ...Object.fromEntries(
            ["apiVersion", "kind", "name", "uid"].map((name) => [
              name,
              { enum: ["v1", "Event", "a/b", "a/b/c"] },
            ]),
          ),
          controller: { type: "boolean" },
        },
      },
    },
  },
};

/**
 * Makes values and mutants from one seeded stream. `fixed` names root fields that are left alone.
 */
export function mutator(seed, fixed = ["apiVersion", "kind"]) {
  const stream = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 50_021 });
  let drawn = 0;
  const below = (bound) => stream[drawn++ % stream.length] % bound;
  const pick = (choices) => structuredClone(choices[below(choices.length)]);
  const around = (...bounds) =>
    bounds.filter((bound) => bound !== undefined).flatMap((bound) => [bound - 1, bound, bound + 1]);
  const sizes = (...bounds) => around(...bounds).filter((size) => size >= 0 && size < 300);

  const fieldsOf = (node) =>
    node["x-kubernetes-embedded-resource"]
      ? {
          ...node.properties,
          apiVersion: { enum: ["v1", "a/b"] },
          kind: { enum: ["Pod"] },
          metadata,
        }
      : (node.properties ?? {});
  const childOf = (node, key) =>
    (typeof key === "number"
      ? node.items
      : Object.hasOwn(fieldsOf(node), key)
        ? fieldsOf(node)[key]
        : node.additionalProperties) || {};

  function invent(node, depth = 0) {
    if (node.enum) return pick(node.enum);
    const type = node["x-kubernetes-int-or-string"] ? pick(["integer", "string"]) : node.type;
    if (type === "boolean") return pick([true, false]);
    if (type === "integer") {
      return pick([0, 1, 2, 80, ...around(node.minimum, node.maximum).map(Math.round)]);
    }
    if (type === "number") {
      return pick([0, 1, 0.5, 2.5, -0.3, 6, ...around(node.minimum, node.maximum)]);
    }
    if (type === "string") {
      return pick(
        below(2)
          ? ["a", "b", ...sizes(node.minLength, node.maxLength).map((size) => "a".repeat(size))]
          : strings,
      );
    }
    if (type === "array") {
      const length = pick([
        1,
        1,
        2,
        0,
        ...(depth === 0 ? sizes(node.minItems, node.maxItems).filter((size) => size < 20) : []),
      ]);
      return Array.from({ length }, () => invent(node.items, depth + 1));
    }
    if (type !== "object") return pick(strays);
    const names = Object.keys(fieldsOf(node));
    const always = [
      ...(node.required ?? []),
      ...(node["x-kubernetes-embedded-resource"] ? ["apiVersion", "kind"] : []),
    ];
    const chosen = names.filter(
      (name) =>
        always.includes(name) || (depth < 3 && below(Math.max(2, names.length / 2) | 0) === 0),
    );
    const keys = node.additionalProperties ? ["a", pick(strings)].slice(below(3)) : chosen;
    return Object.fromEntries(keys.map((key) => [key, invent(childOf(node, key), depth + 1)]));
  }

  function* containers(value, node) {
    if (typeof value !== "object" || value === null) return;
    yield [value, node];
    for (const [key, child] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
      yield* containers(child, childOf(node, key));
    }
  }

  function change(object, root) {
    const all = [...containers(object, root)];
    const [container, node] = all[below(all.length)];
    const isList = Array.isArray(container);
    const present = isList ? [...container.keys()] : Object.keys(container);
    const key = pick(
      isList
        ? [...present, container.length]
        : below(2) && present.length
          ? present
          : [...Object.keys(fieldsOf(node)), "a"],
    );
    const action = below(10);
    if (action === 0) container[key] = pick(strays);
    else if (action === 1 && isList) container.push(pick(container.length ? container : [null]));
    else if (action === 1) container[key] = null;
    else if (action === 2 && isList) container.reverse();
    else if (action < 4 && isList) container.splice(key, 1);
    else if (action < 4) delete container[key];
    else container[key] = invent(childOf(node, key));
  }

  /**
   * A copy with one or two changes. Its namespace stays, since a request's path has to agree with
   * it.
   */
  function mutate(object, { openAPIV3Schema: root }) {
    const rest = Object.fromEntries(
      Object.entries(structuredClone(object)).filter(([key]) => !fixed.includes(key)),
    );
    delete rest.metadata?.namespace;
    const properties = Object.entries({ ...root.properties, metadata }).filter(
      ([key]) => !fixed.includes(key),
    );
    for (let left = 1 + below(2); left > 0; left--) {
      change(rest, { ...root, properties: Object.fromEntries(properties) });
    }
    return { ...Object.fromEntries(fixed.map((key) => [key, object[key]])), ...rest };
  }

  return { invent, mutate };
}
