import { groupBy, sortedBy } from "../../../base/json.js";
import type { SearchEntry } from "../../../checkout/packages/index.js";
import { groupAddress } from "../addresses.js";
import { type Html, html } from "../html.js";
import type { Page } from "./layout.js";
import { npmrcSnippet } from "./registry.js";

/** A project with more groups than this starts folded. */
const maxGroups = 8;

const summary = "TypeScript types, descriptors and schemas for Kubernetes custom resources";

/** Renders the home page: the search box, above a directory of every project's groups. */
export function homePage(kinds: readonly SearchEntry[], npmrc?: string): Page {
  const byProject = groupBy(kinds, ({ project }) => project);
  const projects = sortedBy(byProject, ([name]) => name.toLowerCase());
  const size = kinds.length === 1 ? "one kind" : `${kinds.length.toLocaleString("en-US")} kinds`;
  const banner = html`
    <h1>Types for Kubernetes custom resources</h1>
    <p>npm packages and JSON Schemas for ${size}.</p>`;
  const entries = projects.map(([name, own]) => projectEntry(name, own));
  const body = html`${npmrcSnippet(npmrc)}<h2>Projects</h2><div class="directory">${entries}</div>`;
  return {
    address: "index.html",
    title: `crds · ${summary}`,
    summary: `${summary}.`,
    banner,
    body,
  };
}

function projectEntry(name: string, kinds: SearchEntry[]): Html {
  const links = [...groupBy(kinds, ({ group }) => group)].map(
    ([group, { length }]) =>
      html`<li><a href="${groupAddress(group)}">${group}</a>&nbsp;<small>${length}</small></li>`,
  );
  const list = html`<ul>${links}</ul>`;
  const folded = html`<details><summary>${links.length} groups</summary>${list}</details>`;
  return html`<section><h3>${name}</h3>${links.length > maxGroups ? folded : list}</section>`;
}
