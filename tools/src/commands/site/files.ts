// Produces the site's files one group at a time, so that only one group is in memory.
import { readFileSync } from "node:fs";
import { Problem, type Warn } from "../../base/problem.js";
import type { SearchEntry } from "../../checkout/packages/index.js";
import { toJsonSchema } from "../../stages/json-schema/index.js";
import { indexAddress, schemaAddress } from "./addresses.js";
import type { ShownGroup, ShownKind } from "./group.js";
import { groupPage } from "./pages/group.js";
import { homePage } from "./pages/home.js";
import { kindPage } from "./pages/kind.js";
import { icon, layout, type Page } from "./pages/layout.js";

/** A path within the site, with its content. */
export type SiteFile = readonly [path: string, content: string | Buffer];

/** Yields the files that belong to no group: the home page and the assets. */
export function* commonFiles(entries: readonly SearchEntry[], npmrc?: string): Generator<SiteFile> {
  yield pageFile(homePage(entries, npmrc));
  yield ["assets/icon.svg", icon];
  // The index is a script, because a page that is opened from disk may not fetch JSON.
  yield [indexAddress, `self.crdsKinds = ${JSON.stringify(entries)};\n`];
  for (const name of ["site.js", "site.css"]) {
    yield [`assets/${name}`, readFileSync(new URL(`site/${name}`, import.meta.url), "utf8")];
  }
}

/** Yields a group's page, and the page and JSON Schema of each of its kinds at each version. */
export function* groupFiles(shown: ShownGroup, warn: Warn, npmrc?: string): Generator<SiteFile> {
  yield pageFile(groupPage(shown, npmrc));
  const holders = new Map<string, ShownKind>();
  for (const kind of shown.kinds) {
    const address = schemaAddress(kind.descriptor);
    const holder = holders.get(address);
    if (holder) {
      const plurals = `${holder.descriptor.plural} and ${kind.descriptor.plural}`;
      const remedy = "It is the schema of the first; exclude one in its source file to choose.";
      warn(new Problem(address, `${plurals} have one kind in lower case`, remedy));
    } else {
      holders.set(address, kind);
      yield [address, `${JSON.stringify(toJsonSchema(kind))}\n`];
    }
    yield pageFile(kindPage(kind, !holder, npmrc));
  }
}

function pageFile(page: Page): SiteFile {
  return [page.address, layout(page)];
}
