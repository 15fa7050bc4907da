import type { List } from "@crds/core";
import { ClientError, hasCode, type Mismatch } from "../errors.js";
import type { RawObject } from "../raw.js";
import { addressOf, namespaceOf } from "./address.js";
import { call, crdMismatch } from "./discovery.js";
import type { Handle } from "./handle.js";
import type { CallOptions, ListOptions, Placed } from "./options.js";
import { beforeRead, mismatchOf, typed } from "./shape.js";

type RawList = List<RawObject> & { mismatched?: Mismatch[] };

const defaultPageSize = 500;

export async function get(
  handle: Handle,
  name: string,
  options: Placed<CallOptions> = {},
): Promise<RawObject> {
  const { namespace, signal } = options;
  const address = addressOf(handle, name, namespace);
  await beforeRead(handle, signal);
  return typed(handle, await call(handle, address, { method: "GET", signal }), "read");
}

export async function list(handle: Handle, options: Placed<ListOptions> = {}): Promise<RawList> {
  await beforeRead(handle, options.signal);
  return setAside(handle, await fetchAll(handle, options));
}

export async function* pages(
  handle: Handle,
  options: Placed<ListOptions> = {},
): AsyncGenerator<RawList, void> {
  await beforeRead(handle, options.signal);
  for await (const page of fetchPages(handle, options, limitOf(options)))
    yield setAside(handle, page);
}

/** All pages as one list, unchecked. */
export async function fetchAll(handle: Handle, options: Placed<ListOptions>): Promise<RawList> {
  try {
    return await join(fetchPages(handle, options, limitOf(options)));
  } catch (error) {
    // The snapshot behind the pages has expired. That cannot happen to a list in one piece.
    if (hasCode(error, 410)) return join(fetchPages(handle, options, undefined));
    throw error;
  }
}

function limitOf({ pageSize = defaultPageSize }: ListOptions): number {
  if (Number.isInteger(pageSize) && pageSize > 0) return pageSize;
  throw new ClientError(`pageSize is ${pageSize}: give a whole number above 0.`);
}

async function* fetchPages(
  handle: Handle,
  options: Placed<ListOptions>,
  limit?: number,
): AsyncGenerator<RawList> {
  const { labelSelector, fieldSelector, signal } = options;
  const { descriptor } = handle;
  const address = { namespace: namespaceOf(handle, options.namespace) };
  let next: string | undefined;
  do {
    const query = { labelSelector, fieldSelector, limit, continue: next };
    const page: RawList = await call(handle, address, { method: "GET", query, signal });
    if (page.kind !== descriptor.listKind) {
      throw crdMismatch(
        descriptor,
        `has the list kind ${page.kind}, where the package has ${descriptor.listKind}`,
      );
    }
    // The items of a built-in kind, such as CustomResourceDefinition itself, come without their type.
    for (const item of page.items) {
      item.apiVersion ??= descriptor.apiVersion;
      item.kind ??= descriptor.kind;
    }
    // On the last page the server sends an empty token.
    if (!page.metadata.continue) delete page.metadata.continue;
    next = page.metadata.continue;
    yield page;
  } while (next);
}

async function join(source: AsyncIterable<RawList>): Promise<RawList> {
  const all: RawList[] = [];
  for await (const page of source) all.push(page);
  return { ...(all.at(-1) as RawList), items: all.flatMap(({ items }) => items) };
}

function setAside(handle: Handle, page: RawList): RawList {
  if (!handle.schema) return page;
  const items: RawObject[] = [];
  const mismatched: Mismatch[] = [];
  for (const raw of page.items) {
    const mismatch = mismatchOf(handle, raw);
    if (mismatch) mismatched.push(mismatch);
    else items.push(raw);
  }
  return { ...page, items, mismatched };
}
