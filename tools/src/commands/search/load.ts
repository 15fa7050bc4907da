import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Problem, type Warn } from "../../base/problem.js";
import { findRoot } from "../../base/workspace.js";
import type { SearchEntry } from "../../checkout/packages/index.js";

/** Loads the kinds to search: from the locks in a checkout, or else from the bundled index. */
export async function loadEntries(warn: Warn): Promise<SearchEntry[]> {
  const root = checkoutAtHand();
  if (!root) return JSON.parse(readFileSync(new URL("search-index.json", import.meta.url), "utf8"));
  const { entriesOfCheckout } = await import("./checkout.js");
  return entriesOfCheckout(root, warn);
}

/** Returns the `.npmrc` line of the catalog that {@link loadEntries} reads, if it has an address. */
export async function loadNpmrcLine(): Promise<string | undefined> {
  const root = checkoutAtHand();
  if (root) return (await import("./checkout.js")).npmrcLineOfCheckout(root);
  return JSON.parse(readFileSync(new URL("registry.json", import.meta.url), "utf8")).npmrc;
}

function checkoutAtHand(): string | undefined {
  try {
    const root = findRoot();
    // Someone's own pnpm workspace may have a folder called `catalog` too.
    return ["settings.yaml", "locks"].every((name) => existsSync(join(root, "catalog", name)))
      ? root
      : undefined;
  } catch (error) {
    if (error instanceof Problem) return undefined;
    throw error;
  }
}
