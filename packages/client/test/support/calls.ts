// Compiled by types.test.ts, and never run. Each wrong call stands beside the right one, so that it
// can be wrong for one reason only.
import { type Cluster, condition, type Mismatch, ownerReference, setCondition } from "@crds/client";
import { type ListOf, type Live, manifest, type ObjectOf } from "@crds/core";
import {
  client,
  clientSchemas,
  clusterScope,
  incompatibleV1,
  incompatibleV2,
  inline,
  listKind,
  schemaless,
  statusless,
} from "./modules.js";

declare const cluster: Cluster;
type Same<A, B> =
  (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
declare function typeOf<Actual>(value: Actual): {
  is<Expected>(...proof: Same<Actual, Expected> extends true ? [] : [never]): void;
};

const { Chore, Errand, Service } = client;
const namespace = "home";
const metadata = { name: "a" };
const chore = manifest(Chore, { metadata, spec: { room: "garden" } });
const chores = cluster.resource(Chore, { namespace });

// What comes back
typeOf(await chores.get("a")).is<Live<client.Chore>>();
typeOf((await chores.list()).items).is<Live<client.Chore>[]>();
typeOf((await chores.informer()).get("a")).is<Live<client.Chore> | undefined>();
typeOf(await chores.waitFor("a", condition("Ready"))).is<Live<client.Chore>>();
(await chores.list()) satisfies ListOf<typeof Chore>;
// @ts-expect-error
typeOf(await chores.get("a")).is<ObjectOf<typeof Chore>>();

// Checked reads
const checked = cluster.resource(clientSchemas.ChoreSchema, { namespace });
typeOf((await checked.list()).mismatched).is<Mismatch[]>();
// @ts-expect-error: nothing was checked
(await chores.list()).mismatched;
for await (const event of chores.watch()) event.object.spec.room;
for await (const event of checked.watch()) {
  if (event.type !== "MISMATCHED") event.object.spec.room;
  // @ts-expect-error: it may be a mismatch
  event.object;
  // @ts-expect-error: a mismatch is not typed
  if (event.type === "MISMATCHED") event.raw.spec.room;
}

// A body of another version or kind
const v1 = cluster.resource(incompatibleV1.Widget, { namespace });
const [ofV1, ofV2] = [
  manifest(incompatibleV1.Widget, { metadata }),
  manifest(incompatibleV2.Widget, { metadata }),
];
await Promise.all([
  v1.create(ofV1),
  v1.replace(ofV1),
  v1.apply(ofV1),
  v1.patch("a", ofV1),
  v1.update("a", () => ofV1),
]);
// @ts-expect-error
await v1.create(ofV2);
// @ts-expect-error
await v1.replace(ofV2);
// @ts-expect-error
await v1.apply(ofV2);
// @ts-expect-error
await v1.patch("a", ofV2);
// @ts-expect-error
await v1.update("a", () => ofV2);
// @ts-expect-error
await chores.create(manifest(Errand, { metadata }));

// Status
await chores.patchStatus("a", { phase: null });
await cluster.resource(inline.Widget, { namespace }).patchStatus("a", { phase: "Up" });
await cluster.resource(statusless.Gadget, { namespace }).patchStatus("a", { anything: 1 });
// @ts-expect-error: not in the enum
await cluster.resource(inline.Widget, { namespace }).patchStatus("a", { phase: "Sideways" });
// @ts-expect-error: a field of the spec
await chores.patchStatus("a", { room: "garden" });
// @ts-expect-error: no status
cluster.resource(Service, { namespace }).patchStatus;
// @ts-expect-error: a subresource, but no status in the schema
cluster.resource(statusless.Widget, { namespace }).patchStatus;
// @ts-expect-error: no schema
cluster.resource(schemaless.Widget, { namespace }).patchStatus;
await cluster.resource(Errand, { namespace }).patch("a", { status: { phase: "Done" } });
// @ts-expect-error: the server would ignore it
await chores.patch("a", { status: { phase: "Done" } });

// List kinds
typeOf((await cluster.resource(listKind.Shelf).list()).kind).is<"ShelfCollection">();
typeOf((await cluster.resource(listKind.ShelfList).list()).kind).is<"ShelfListList">();
// @ts-expect-error: it is no list
(await cluster.resource(listKind.ShelfList, { namespace }).get("a")).items;

// Scope
const everywhere = cluster.resource(Chore);
const unscoped = cluster.resource(clusterScope.Widget);
await Promise.all([
  everywhere.list(),
  everywhere.list({ namespace }),
  everywhere.get("a", { namespace }),
  unscoped.get("a"),
]);
await everywhere.create(chore, { namespace });
await everywhere.replace(await everywhere.get("a", { namespace }));
await everywhere.apply({ metadata: { name: "a", namespace }, spec: { note: "x" } });
for (const { metadata } of (await everywhere.list()).items) {
  await everywhere.delete(metadata.name, metadata);
}
(await everywhere.informer()).get("a", { namespace });
// @ts-expect-error
cluster.resource(clusterScope.Widget, { namespace });
// @ts-expect-error
await unscoped.get("a", { namespace });
// @ts-expect-error
await unscoped.list({ namespace });
// @ts-expect-error: the client already has one
await chores.get("a", { namespace });
// @ts-expect-error
await everywhere.get("a");
// @ts-expect-error
await everywhere.create(chore);
// @ts-expect-error
await everywhere.delete("a", { dryRun: true });
// @ts-expect-error
await everywhere.patchStatus("a", {});
// @ts-expect-error
await everywhere.waitFor("a", condition("Ready"));
// @ts-expect-error
(await everywhere.informer()).get("a");

// Partial objects
await chores.apply(chore);
await chores.apply({ metadata, spec: { steps: [{ name: "sweep" }] } });
await chores.patch("a", {
  metadata: { labels: { a: null } },
  spec: { note: null, supplies: { soap: null } },
});
await chores.patch("a", { spec: { steps: [{ name: "sweep", minutes: 1 }] } });
await cluster.resource(schemaless.Widget, { namespace }).apply({ metadata, anything: 1 });
// @ts-expect-error: misspelt
await chores.apply({ metadata, spec: { notes: "x" } });
// @ts-expect-error: misspelt
await everywhere.apply({ metadata: { name: "a", namespace }, spec: { note: "x", worker: 1 } });
// @ts-expect-error: no metadata
await chores.apply({ spec: { note: "x" } });
// @ts-expect-error: null belongs to a patch
await chores.apply({ metadata, spec: { note: null } });
// @ts-expect-error: a required field cannot be removed
await chores.patch("a", { spec: { room: null } });
// @ts-expect-error: a patch replaces a list, so its items are whole
await chores.patch("a", { spec: { steps: [{ name: "sweep" }] } });
// @ts-expect-error: a create takes a whole object
await chores.create({ ...chore, spec: { note: "x" } });

// Data that is `as const`
const steps = [{ name: "sweep", minutes: 1 }] as const;
const frozen = { metadata: { finalizers: ["a"] }, spec: { room: "garden", steps } } as const;
const whole = { ...chore, ...frozen } as const;
const status = { conditions: [{ type: "Ready", status: "True" }] } as const;
await Promise.all([
  chores.create(whole),
  chores.replace(whole),
  chores.apply(frozen),
  chores.patch("a", frozen),
  chores.update("a", () => whole),
  chores.patchStatus("a", status),
  chores.applyStatus("a", status),
  everywhere.create(whole, { namespace }),
]);
// @ts-expect-error: it is still checked
await chores.apply({ metadata, spec: { steps: [{ name: 1 }] } } as const);

// Status, as controllers write it
const live = await chores.get("a");
await chores.applyStatus("a", { conditions: [setCondition(live, { type: "A", status: "True" })] });
await chores.apply({ metadata: { ownerReferences: [ownerReference(live)] } });
// @ts-expect-error: it has no uid
ownerReference(chore);
// @ts-expect-error: misspelt
await chores.applyStatus("a", { phases: "Done" });
// @ts-expect-error: it has no status
cluster.resource(Service, { namespace }).applyStatus;

// Scale
await chores.scale("a", 1);
// @ts-expect-error
cluster.resource(Errand, { namespace }).scale;
