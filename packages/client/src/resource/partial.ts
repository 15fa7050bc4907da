import type { Descriptor, ObjectMeta, ObjectOf } from "@crds/core";

/** What `apply` takes: an object with only the fields that the caller wants to own. */
export type Applied<D extends Descriptor<unknown>> = DeepPartial<Written<D>> & {
  metadata: ObjectMeta;
};

/**
 * What `patch` takes: a JSON merge patch. `null` removes an optional field, and a list is replaced
 * whole.
 */
export type Patch<D extends Descriptor<unknown>> = Merge<Written<D>>;

/** What `patchStatus` takes: a merge patch of the status alone. */
export type StatusPatch<D extends Descriptor<unknown>> = Merge<StatusOf<D>>;

/** What `applyStatus` takes: the fields of the status that the caller wants to own. */
export type AppliedStatus<D extends Descriptor<unknown>> = DeepPartial<StatusOf<D>>;

type StatusOf<D extends Descriptor<unknown>> = NonNullable<
  ObjectOf<D>["status" & keyof ObjectOf<D>]
>;

/** What the object's own URL accepts. It ignores the status if that is a subresource. */
type Written<D extends Descriptor<unknown>> = D["status"] extends "subresource"
  ? { [K in keyof ObjectOf<D> as K extends "status" ? never : K]: ObjectOf<D>[K] }
  : ObjectOf<D>;

type DeepPartial<T> = T extends readonly (infer Item)[]
  ? DeepPartial<Item>[]
  : T extends object
    ? { [K in keyof T]?: DeepPartial<T[K]> }
    : T;

type Merge<T> = T extends readonly unknown[]
  ? T
  : T extends object
    ? { [K in keyof T]?: Merge<T[K]> | (Record<never, never> extends Pick<T, K> ? null : never) }
    : T;
