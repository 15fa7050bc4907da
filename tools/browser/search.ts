import type { SearchEntry } from "../src/checkout/packages/search-entry.js";
import { searcher } from "../src/commands/search/rank.js";
import { indexAddress, kindAddress } from "../src/commands/site/addresses.js";
import { byId, element, steerWithKeys, tally } from "./dom.js";

declare global {
  /** Set by the script at `indexAddress`. */
  var crdsKinds: SearchEntry[];
}

type Search = ReturnType<typeof searcher>;

const maxResults = 100;
const root = document.documentElement.dataset.root ?? "";

/** Makes the search box show its results in the place of the page, as one types. */
export function enableSearch(): void {
  const input = byId<HTMLInputElement>("query");
  let loading: Promise<Search | undefined> | undefined;
  const load = (): Promise<Search | undefined> => (loading ??= loadIndex());

  const update = async (): Promise<void> => {
    const search = await load();
    // After a failure, the next key tries again.
    if (!search) loading = undefined;
    show(input.value.trim(), search);
  };

  input.addEventListener("focus", load);
  input.addEventListener("input", update);
  input.form?.addEventListener("submit", async (event) => {
    // The form is submitted only if Enter was pressed before there were any results.
    event.preventDefault();
    await update();
    byId("results").querySelector("a")?.click();
  });
  steerWithKeys(input, byId("results"));
  keepInAddress(input);

  document.addEventListener("keydown", (event) => {
    const isShortcut = event.key === "/" && !event.ctrlKey && !event.metaKey;
    if (!isShortcut || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    input.focus();
    input.select();
  });

  input.value ||= new URLSearchParams(location.search).get("q") ?? "";
  if (input.value) update();
  else if (input.autofocus) load();
}

/** Puts the query into the address, so that it can be shared and Back returns to it. */
function keepInAddress(input: HTMLInputElement): void {
  const remember = (): void => {
    const address = new URL(location.href);
    address.search =
      input.value.trim() && new URLSearchParams({ q: input.value.trim() }).toString();
    history.replaceState(null, "", address);
  };
  // Safari throws if the address changes at every key.
  let pause: ReturnType<typeof setTimeout> | undefined;
  input.addEventListener("input", () => {
    clearTimeout(pause);
    pause = setTimeout(remember, 300);
  });
  byId("results").addEventListener("click", () => {
    clearTimeout(pause);
    remember();
  });
}

function loadIndex(): Promise<Search | undefined> {
  return new Promise((resolve) => {
    const script = element("script", { src: root + indexAddress });
    script.addEventListener("load", () => resolve(searcher(crdsKinds)));
    script.addEventListener("error", () => resolve(undefined));
    document.head.append(script);
  });
}

function show(query: string, search: Search | undefined): void {
  const found = search?.(query) ?? [];
  const shown = found.slice(0, maxResults);
  byId("page").hidden = query !== "";
  byId("results").hidden = shown.length === 0;
  byId("results").replaceChildren(...shown.map(resultRow));

  const failure = search
    ? `No kind matches “${query}”. For a CRD that the catalog lacks, use crds generate.`
    : "The search index did not load. Check the connection, and type again.";
  byId("found").textContent =
    query && (shown.length > 0 ? tally(shown.length, found.length, "kind") : failure);
}

function resultRow(entry: SearchEntry): HTMLElement {
  const { kind, shortNames, group, versions, project, usage } = entry;
  const line = (main: (Node | string)[], aside: string): HTMLElement =>
    element("span", {}, element("span", {}, ...main), element("small", {}, aside));
  // Some projects' short names are longer than the kind.
  const short = shortNames.filter(({ length }) => length < kind.length);
  const name = [element("b", {}, kind), " ", element("small", {}, short.join(", "))];
  const packaged = usage.private
    ? element("small", {}, "private, not published")
    : element("code", {}, usage.package);
  const href = root + kindAddress(entry);
  return element(
    "li",
    {},
    element("a", { href }, line(name, `${group}/${versions[0]}`), line([packaged], project)),
  );
}
