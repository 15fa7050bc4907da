// Produces the site's files one group at a time, so that only one group is in memory.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { Problem, type Warn } from "../../base/problem.js";
import type { SearchEntry } from "../../checkout/packages/index.js";
import { toJsonSchema } from "../../stages/json-schema/index.js";
import { fieldsAddress, indexAddress, schemaAddress } from "./addresses.js";
import { fieldTreeOf } from "./fields.js";
import type { ShownGroup, ShownKind } from "./group.js";
import { packIndex } from "./packed-index.js";
import { projectPages } from "./pages/directory.js";
import { groupPage } from "./pages/group.js";
import { homePage } from "./pages/home.js";
import { kindPages } from "./pages/kind.js";
import { icon, layout, type Page } from "./pages/layout.js";
import { missingPage } from "./pages/missing.js";

/** A path within the site, with its content. */
export type SiteFile = readonly [path: string, content: string | Buffer];

/** Yields the files that belong to no group: the directory, the 404 page and the assets. */
export function* commonFiles(entries: readonly SearchEntry[], npmrc?: string): Generator<SiteFile> {
  yield pageFile(homePage(entries, npmrc));
  yield* projectPages(entries).map(pageFile);
  yield pageFile(missingPage(readBundled("find-root.js")));
  yield ["assets/icon.svg", icon];
  yield dataFile(indexAddress, "crdsIndex", packIndex(entries));
  for (const name of ["site.js", "site.css"]) yield [`assets/${name}`, readBundled(name)];
}

/** Yields a group's page, and the pages, fields and JSON Schema of each kind at each version. */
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
    const { descriptor } = kind;
    // A host limits the bytes that it stores, and as text these would be a third of the site.
    const fields = gzipSync(JSON.stringify(fieldTreeOf(kind))).toString("base64");
    yield dataFile(fieldsAddress(descriptor, descriptor.version), "crdsFields", fields);
    yield* kindPages(kind, !holder, npmrc).map(pageFile);
  }
}

function pageFile(page: Page): SiteFile {
  return [page.address, layout(page)];
}

/** Writes data as a script, because a page that is opened from disk may not fetch JSON. */
function dataFile(address: string, name: string, value: unknown): SiteFile {
  return [address, `self.${name} = ${JSON.stringify(value)};\n`];
}

function readBundled(name: string): string {
  return readFileSync(new URL(`site/${name}`, import.meta.url), "utf8");
}
