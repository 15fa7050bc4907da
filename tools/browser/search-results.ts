import { describeGroup } from "../src/base/group-id.js";
import type { SearchEntry } from "../src/checkout/packages/search-entry.js";
import { describeDropped, searchLeniently } from "../src/commands/search/lenient.js";
import { type Search, versionNamed } from "../src/commands/search/rank.js";
import { kindAddress } from "../src/commands/site/addresses.js";
import { type DataScript, progressOf } from "./data-script.js";
import { byId, element, root, tally } from "./dom.js";

/** Laying out the rows is most of what a key costs. */
const maxResults = 50;

/** Shows a query's results in the place of the page, or the page if the query is empty. */
export function showResults(query: string, index: DataScript<Search>): void {
  const { found = [], dropped = [] } = index.value ? searchLeniently(index.value, query) : {};
  const shown = found.slice(0, maxResults);
  byId("page").hidden = query !== "";
  byId("results").hidden = shown.length === 0;
  byId("results").replaceChildren(...shown.map((entry) => resultRow(entry, query)));

  const status = byId("found");
  if (!query) {
    status.replaceChildren();
  } else if (!index.value) {
    status.replaceChildren(...progressOf(index, "the search index"));
  } else if (found.length === 0) {
    const advice = "For a CRD that the catalog lacks, use crds generate.";
    status.replaceChildren(`No kind matches “${query}”. ${advice}`);
  } else {
    const note = dropped.length > 0 ? [element("b", {}, describeDropped(dropped)), " "] : [];
    status.replaceChildren(...note, tally(shown.length, found.length, "kind"));
  }
}

function resultRow(entry: SearchEntry, query: string): HTMLElement {
  const { kind, shortNames, versions, project, usage } = entry;
  const line = (main: (Node | string)[], aside: string): HTMLElement =>
    element("span", {}, element("span", {}, ...main), element("small", {}, aside));
  // Some projects' short names are longer than the kind.
  const short = shortNames.filter(({ length }) => length < kind.length);
  const name = [element("b", {}, kind), " ", element("small", {}, short.join(", "))];
  const packaged = usage.private
    ? element("small", {}, "private, not published")
    : element("code", {}, usage.package);
  const version = versionNamed(query, entry);
  const link = element(
    "a",
    { href: root + kindAddress(entry, version) },
    line(name, describeGroup(entry, version ?? versions[0])),
    line([packaged], project),
  );
  return element("li", {}, link);
}
