import type { Descriptor, List, LiveMeta } from "./types.js";

/** The type of a descriptor's objects: `ObjectOf<typeof Application>` is `Application`. */
export type ObjectOf<D extends Descriptor<unknown>> = Exclude<D["~object"], undefined>;

/** The type of a descriptor's lists: `ListOf<typeof Application>` is `ApplicationList`. */
export type ListOf<D extends Descriptor<{ apiVersion: string }>> = List<ObjectOf<D>, D["listKind"]>;

/** An object as the server returns it, with the metadata that the server sets. */
export type Live<T> = T & { metadata: LiveMeta };

/**
 * An object without its `apiVersion` and `kind`. Unlike `Omit`, this keeps the declared fields of
 * an open object.
 */
export type Body<T> = { [K in keyof T as K extends "apiVersion" | "kind" ? never : K]: T[K] };

/**
 * A `T` that is only read, so its lists may be `readonly`, as `as const` makes them. `T` itself is
 * a member so that generic code, where the other cannot be worked out, can pass one.
 */
export type Input<T> = T | DeepReadonly<T>;

type DeepReadonly<T> = T extends readonly (infer Item)[]
  ? readonly DeepReadonly<Item>[]
  : T extends (...args: never[]) => unknown
    ? T
    : T extends object
      ? { readonly [K in keyof T]: DeepReadonly<T[K]> }
      : T;

/**
 * Makes a plain object of a kind, with its `apiVersion` and `kind` filled in.
 *
 * @example
 * const app = manifest(Application, { metadata: { name: "web" }, spec });
 */
export function manifest<D extends Descriptor<unknown>>(
  descriptor: D,
  body: Input<Body<ObjectOf<D>>>,
): ObjectOf<D> {
  const type = { apiVersion: descriptor.apiVersion, kind: descriptor.kind };
  // The first spread puts the type first when the object is printed. The second overrides any type
  // that the body has.
  return { ...type, ...body, ...type } as ObjectOf<D>;
}
