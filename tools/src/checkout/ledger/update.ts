import { rmSync } from "node:fs";
import { join } from "node:path";
import type { Warn } from "../../base/problem.js";
import { planGroup } from "../../stages/plan/index.js";
import type { Catalog } from "../catalog/index.js";
import { loadGroup } from "../packages/index.js";
import type { Store } from "../store/index.js";
import { changesetFileOf, writeChangeset } from "./changesets.js";
import { locksFor, readLedger } from "./ledger.js";
import { changedPlans, pendingChangesets } from "./pending.js";
import { releasedState } from "./released.js";

/**
 * Rewrites a group's pending changesets, and removes those that no longer apply. Throws if the
 * store lacks the group's CRDs.
 */
export async function updateChangesets(
  catalog: Catalog,
  store: Store,
  group: string,
  warn: Warn,
): Promise<void> {
  const input = loadGroup(catalog, store, group);
  const ledger = readLedger(catalog, group);
  if (!ledger) return;

  const changed = await changedPlans(planGroup(input), ledger);
  const now = { locks: locksFor(catalog, group), crds: input.crds };
  const before = changed.length > 0 && (await releasedState(catalog, store, ledger, warn));
  const pending = before ? pendingChangesets(changed, ledger, before, now) : [];
  for (const name of Object.keys(ledger.packages)) {
    const changeset = pending.find((candidate) => candidate.name === name);
    if (changeset) await writeChangeset(catalog.root, changeset);
    else rmSync(join(catalog.root, changesetFileOf(name)), { force: true });
  }
}
