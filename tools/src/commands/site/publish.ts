// Gathers and checks all that goes into a deploy: the catalog's CRDs, and the registry folder.
import { Problem, type Warn } from "../../base/problem.js";
import type { Progress } from "../../base/progress.js";
import {
  type Catalog,
  loadCatalog,
  settingsFile,
  siteAddressOf,
} from "../../checkout/catalog/index.js";
import { catalogProblems, expectedGroups, hasContent } from "../../checkout/packages/index.js";
import { requireFolder, verifyTarballs } from "../../checkout/registry/index.js";
import { openStore } from "../../checkout/store/index.js";
import { selectSources, sync } from "../../checkout/sync/index.js";
import type { Written } from "./output.js";
import { buildSite, selectGroups } from "./site.js";

/** What to put in a site, and where. */
export interface SiteOptions {
  /** Only these. An empty list stands for everything. */
  readonly sourcesOrGroups: readonly string[];
  readonly out: string;
  /** A registry folder, to serve under `npm/`. */
  readonly registry?: string;
  /** The site's address, if not the one in the settings. */
  readonly url?: string;
  readonly warn: Warn;
  readonly progress?: Progress;
}

/** The size of a site, with how many groups it shows. */
export interface PublishedSite extends Written {
  readonly groups: number;
}

/** GitHub Pages holds 1 GB, and people report that a deploy times out from about 700 MB. */
const warningBytes = 600e6;

/** Writes a site. A group whose CRDs cannot be had is left out, with a warning. */
export async function publishSite(root: string, options: SiteOptions): Promise<PublishedSite> {
  const { sourcesOrGroups, out, registry, warn, progress } = options;
  const catalog = loadCatalog(root, registry);
  const address = siteAddressOf(catalog.settings, options.url);
  if (registry !== undefined) checkRegistry(registry, address);
  // These are mistakes in the checkout, and would take addresses away that people rely on.
  const problems = sourcesOrGroups.length === 0 ? catalogProblems(catalog) : [];
  if (problems.length > 0) throw new AggregateError(problems);

  const { groups, sources } = selectGroups(catalog, selectSources(catalog, sourcesOrGroups));
  const { failures } = await sync(catalog, sources, { onProgress: progress?.("Fetching") });
  const shown = failures.length > 0 ? groups.filter((group) => isStored(catalog, group)) : groups;
  if (shown.length === 0 && failures.length > 0) throw new AggregateError(failures);
  for (const failure of failures) warn(failure);
  for (const group of groups.filter((name) => !shown.includes(name))) {
    const remedy = "With --registry, a group that was released is shown from the folder's copy.";
    warn(new Problem(group, "it is left out of the site, as its CRDs are not at hand", remedy));
  }

  const written = buildSite(catalog, shown, out, warn, address);
  const tooLarge = sizeProblem(out, written.bytes);
  if (tooLarge) warn(tooLarge);
  return { ...written, groups: shown.length };
}

/** Returns the warning for a site of this size, if it nears what GitHub Pages can deploy. */
export function sizeProblem(out: string, bytes: number): Problem | undefined {
  if (bytes < warningBytes) return undefined;
  const reason =
    `the site is ${Math.round(bytes / 1e6)} MB. GitHub Pages holds 1,000 MB, ` +
    "and its deploys may time out from 700 MB";
  return new Problem(out, reason, "Move it to another static host before then.");
}

function checkRegistry(folder: string, address: string | undefined): void {
  if (!address) {
    const reason = "a registry names its tarballs by the site's address, which is not known";
    throw new Problem("--registry", reason, `Pass --url, or set \`url\` in ${settingsFile}.`);
  }
  requireFolder(folder);
  verifyTarballs(folder);
}

function isStored(catalog: Catalog, group: string): boolean {
  const facts = expectedGroups(catalog).groups.get(group);
  return facts !== undefined && hasContent(facts, openStore(catalog.root));
}
