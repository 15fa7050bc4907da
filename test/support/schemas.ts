// Helpers for the seeded tests that change CRDs.
import fc from "fast-check";

/** A seeded source of choices. */
export function chooser(seed: number) {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 20_011 });
  let next = 0;
  const below = (limit: number) => numbers[next++ % numbers.length] % limit;
  return { below, pick: (items) => items[below(items.length)] };
}

/** Every node of a schema outside its junctors, the root first. */
export function nodesOf(node) {
  const children = [...Object.values(node.properties ?? {}), node.items, node.additionalProperties];
  return [node, ...children.filter((child) => child && typeof child === "object").flatMap(nodesOf)];
}
