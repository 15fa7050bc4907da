// Seeded mutants of upstream's valid examples, put to a real API server and to `validate`.
import { afterAll, expect, test } from "vitest";
import { mutator } from "./mutate.js";
import { compare, create, install, useServer } from "./server.js";
import { schemaFor, schemasOf } from "./support.js";
import { crdsOf, examplesOf } from "./upstream.js";

useServer();

/** Projects with many rules, junctors or defaults, and with examples of several kinds. */
const sources = [
  "Kuadrant/kuadrant-operator",
  "argoproj/argo-cd",
  "crossplane/crossplane",
  "fluxcd/source-controller",
  "istio/api",
  "kserve/kserve",
  "kubernetes-csi/external-snapshotter",
  "kubernetes-sigs/cluster-api",
  "kubernetes-sigs/gateway-api",
  "projectcalico/calico",
  "projectcapsule/capsule",
  "prometheus-operator/prometheus-operator",
];
const [kindsPerSource, creates, updates] = [4, 70, 20];
const seed = Number(process.env.CRDS_SEED ?? 1);
const total = { kinds: 0, valid: 0, invalid: 0 };

const rulesIn = (crd) => JSON.stringify(crd).split('"rule":').length;

test.concurrent.each(sources)(
  "mutants of the examples of %s get the server's verdict",
  async (source) => {
    const examples = examplesOf(source).filter(
      ({ valid, object }) => valid && object.metadata.name,
    );
    const kinds = (await crdsOf(source))
      .map((crd) => ({
        crd,
        objects: examples
          .map(({ object }) => object)
          .filter((object) => schemaFor(schemasOf(crd), object)),
      }))
      .filter(({ objects }) => objects.length > 0)
      .sort((a, b) => rulesIn(b.crd) - rulesIn(a.crd));

    for (const { crd, objects } of kinds.slice(0, kindsPerSource)) {
      const schemas = await install(crd);
      const schema = schemaFor(schemas, objects[0]);
      const storage = schemas.find(
        ({ descriptor }) => descriptor.version === descriptor.storageVersion,
      );
      const originals = objects.filter((object) => schemaFor([schema], object));

      const { mutate } = mutator(seed);
      const mutants = Array.from({ length: creates }, (_, index) =>
        mutate(originals[index % originals.length], schema),
      );
      const created = await compare(schema, mutants, { storage });

      const old = await create(schema, originals[0]);
      const { mutate: edit } = mutator(seed, ["apiVersion", "kind", "metadata"]);
      const updated = await compare(
        schema,
        Array.from({ length: updates }, () => edit(old, schema)),
        { old, storage },
      );

      expect([...created.disagreements, ...updated.disagreements]).toEqual([]);
      total.kinds++;
      total.valid += created.valid;
      total.invalid += created.invalid;
    }
  },
);

afterAll(() => {
  expect(total.kinds).toBeGreaterThanOrEqual(30);
  expect(Math.min(total.valid, total.invalid)).toBeGreaterThanOrEqual(1000);
});
