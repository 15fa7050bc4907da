import type { Warn } from "../../base/problem.js";
import {
  loadCatalog,
  loadSettings,
  npmrcLine,
  siteAddressOf,
} from "../../checkout/catalog/index.js";
import { type SearchEntry, searchEntriesOf } from "../../checkout/packages/index.js";

/** Returns the kinds in a checkout's locks. A file that cannot be read is only a warning here. */
export function entriesOfCheckout(root: string, warn: Warn): SearchEntry[] {
  const catalog = loadCatalog(root);
  for (const problem of catalog.problems) warn(problem);
  return searchEntriesOf(catalog);
}

/** Returns the `.npmrc` line of a checkout's catalog, if it has an address. */
export function npmrcLineOfCheckout(root: string): string | undefined {
  const settings = loadSettings(root);
  const address = siteAddressOf(settings);
  return address && npmrcLine(settings.scope, address);
}
