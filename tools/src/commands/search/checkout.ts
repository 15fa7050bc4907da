import type { Warn } from "../../base/problem.js";
import { loadCatalog } from "../../checkout/catalog/index.js";
import { type SearchEntry, searchEntriesOf } from "../../checkout/packages/index.js";

/** Returns the kinds in a checkout's locks. A file that cannot be read is only a warning here. */
export function entriesOfCheckout(root: string, warn: Warn): SearchEntry[] {
  const catalog = loadCatalog(root);
  for (const problem of catalog.problems) warn(problem);
  return searchEntriesOf(catalog);
}
