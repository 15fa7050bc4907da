import type { Descriptor, Input, ListMeta, Live, ObjectOf } from "@crds/core";
import type { Mismatch } from "../errors.js";
import type { WatchEvent } from "../watch/events.js";
import type { Informer } from "../watch/informer.js";
import type {
  ApplyOptions,
  ApplyStatusOptions,
  CallOptions,
  DeleteOptions,
  ListOptions,
  StatusOptions,
  WaitOptions,
  WatchOptions,
  WriteOptions,
} from "./options.js";
import type { Applied, AppliedStatus, Patch, StatusPatch } from "./partial.js";

/**
 * The calls for one kind at one version. `patchStatus` and `applyStatus` exist only for a kind
 * whose type holds a status, and `scale` only for one with that subresource.
 *
 * @typeParam Checked Whether the client was made from a schema, and so checks what it returns.
 * @typeParam Spanning Whether it spans all namespaces, so a call for one object must name one.
 */
export type ResourceClient<
  D extends Descriptor<unknown>,
  Checked extends boolean = false,
  Spanning extends boolean = false,
> = Calls<D, Checked, Spanning> &
  (D["status"] extends "none"
    ? unknown
    : "status" extends keyof ObjectOf<D>
      ? StatusCalls<D, Spanning>
      : unknown) &
  (D extends { readonly scale: object } ? ScaleCalls<Spanning> : unknown);

/** An object as a client returns it. A client for all namespaces adds `metadata.namespace`. */
export type Fetched<
  D extends Descriptor<unknown>,
  Spanning extends boolean = false,
> = Spanning extends true ? Live<ObjectOf<D>> & InNamespace : Live<ObjectOf<D>>;

/** A list, or a page of one. Its `kind` is the list kind that the CRD declares. */
export interface FetchedList<D extends Descriptor<unknown>, Spanning extends boolean = false> {
  apiVersion: D["apiVersion"];
  kind: D["listKind"];
  metadata: ListMeta;
  items: Fetched<D, Spanning>[];
}

/** The result of a checked list. Each object is either among `items` or among `mismatched`. */
export interface CheckedList<D extends Descriptor<unknown>, Spanning extends boolean = false>
  extends FetchedList<D, Spanning> {
  mismatched: Mismatch[];
}

/** The scale subresource. The server leaves `spec.replicas` out when it is 0. */
export interface Scale {
  apiVersion: "autoscaling/v1";
  kind: "Scale";
  metadata: { name: string; namespace?: string; uid: string; resourceVersion: string };
  spec: { replicas?: number };
  status: { replicas: number; selector?: string };
}

type InNamespace = { metadata: { namespace: string } };

type Listed<D extends Descriptor<unknown>, Checked, Spanning extends boolean> = Checked extends true
  ? CheckedList<D, Spanning>
  : FetchedList<D, Spanning>;

/** The last argument of a call that names an object. */
type ForOne<Options, Spanning> = Spanning extends true
  ? [options: Options & { namespace: string }]
  : [options?: Options & { namespace?: never }];

/** The arguments of a call that takes an object, which may bring its own namespace. */
type WithObject<T, Options, Spanning> = Spanning extends true
  ?
      | [object: T & InNamespace, options?: Options]
      | [object: T, options: Options & { namespace: string }]
  : [object: T, options?: Options & { namespace?: never }];

/** The options of a call for many objects. A spanning client can narrow it to one namespace. */
type ForMany<Options, Spanning> = Options & { namespace?: Spanning extends true ? string : never };

// biome-ignore lint/suspicious/noConfusingVoidType: a change made in place returns nothing.
type Changed<T> = Input<T> | void;

interface Calls<D extends Descriptor<unknown>, Checked extends boolean, Spanning extends boolean> {
  /** The descriptor of the client's kind and version. */
  readonly descriptor: D;

  /** Reads one object. A missing one is an `ApiError` with the code 404. */
  get(name: string, ...options: ForOne<CallOptions, Spanning>): Promise<Fetched<D, Spanning>>;

  /** Reads every page, as of one moment. */
  list(options?: ForMany<ListOptions, Spanning>): Promise<Listed<D, Checked, Spanning>>;

  /** Reads page by page. The server answers 410 once the first page is some minutes old. */
  pages(
    options?: ForMany<ListOptions, Spanning>,
  ): AsyncGenerator<Listed<D, Checked, Spanning>, void>;

  /** Creates an object. If the connection breaks, the request is not repeated. */
  create(
    ...args: WithObject<Input<ObjectOf<D>>, WriteOptions, Spanning>
  ): Promise<Fetched<D, Spanning>>;

  /**
   * Replaces an object that still has the given `metadata.resourceVersion`. A status that is left
   * out is kept.
   */
  replace(
    ...args: WithObject<Input<ObjectOf<D>>, WriteOptions, Spanning>
  ): Promise<Fetched<D, Spanning>>;

  /**
   * Server-side apply: creates or changes the object, and removes the fields that this manager no
   * longer sends.
   */
  apply(
    ...args: WithObject<Input<Applied<D>>, ApplyOptions, Spanning>
  ): Promise<Fetched<D, Spanning>>;

  /** Sends a JSON merge patch. */
  patch(
    name: string,
    patch: Input<Patch<D>>,
    ...options: ForOne<WriteOptions, Spanning>
  ): Promise<Fetched<D, Spanning>>;

  /**
   * Reads, changes and replaces an object, and starts again if someone else wrote in between.
   *
   * @param change Changes the object in place, or returns a new one. It may be called several
   *   times.
   */
  update(
    name: string,
    change: (object: Fetched<D, Spanning>) => Changed<ObjectOf<D>> | Promise<Changed<ObjectOf<D>>>,
    ...options: ForOne<WriteOptions, Spanning>
  ): Promise<Fetched<D, Spanning>>;

  /** Asks for an object's deletion. It stays until its finalizers are gone. */
  delete(name: string, ...options: ForOne<DeleteOptions, Spanning>): Promise<void>;

  /** Yields each object as `ADDED`, then each change. It reconnects until the signal aborts. */
  watch(
    options?: ForMany<WatchOptions, Spanning>,
  ): AsyncGenerator<WatchEvent<Fetched<D, Spanning>, Checked>, void>;

  /** Starts a cache that follows the server, and resolves once it is filled. */
  informer(
    options?: ForMany<ListOptions, Spanning>,
  ): Promise<Informer<Fetched<D, Spanning>, Checked, Spanning>>;

  /**
   * Resolves with the object once it exists and passes the test. A `WaitError` reports the last
   * status seen.
   *
   * @example
   * await certificates.waitFor("tls", condition("Ready"), { timeout: 60_000 });
   */
  waitFor(
    name: string,
    test: (object: Fetched<D, Spanning>, descriptor: D) => boolean | undefined,
    ...options: ForOne<WaitOptions, Spanning>
  ): Promise<Fetched<D, Spanning>>;
}

interface StatusCalls<D extends Descriptor<unknown>, Spanning extends boolean> {
  /**
   * Merges into the status, whether or not that is a subresource. It never changes the spec or
   * creates the object.
   */
  patchStatus(
    name: string,
    status: Input<StatusPatch<D>>,
    ...options: ForOne<StatusOptions, Spanning>
  ): Promise<Fetched<D, Spanning>>;

  /**
   * Server-side apply of the status: sets these fields, removes those that this manager no longer
   * sends, and keeps other managers'. It never changes the spec or creates the object.
   */
  applyStatus(
    name: string,
    status: Input<AppliedStatus<D>>,
    ...options: ForOne<ApplyStatusOptions, Spanning>
  ): Promise<Fetched<D, Spanning>>;
}

interface ScaleCalls<Spanning extends boolean> {
  /** Reads the wanted and the actual number of replicas. */
  getScale(name: string, ...options: ForOne<CallOptions, Spanning>): Promise<Scale>;

  /** Sets the wanted number of replicas, wherever the kind keeps it. */
  scale(
    name: string,
    replicas: number,
    ...options: ForOne<StatusOptions, Spanning>
  ): Promise<Scale>;
}
