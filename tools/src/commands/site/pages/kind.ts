import type { Descriptor } from "@crds/core";
import { importLine, installLine } from "../../../stages/plan/index.js";
import { groupAddress, kindAddress, schemaAddress } from "../addresses.js";
import { releaseList, withoutKinds } from "../changelog.js";
import { fieldTreeOf } from "../fields.js";
import type { ShownKind } from "../group.js";
import { type Content, type Html, html, jsonElement } from "../html.js";
import { proseOf } from "../prose.js";
import { type Page, rootFrom, snippet } from "./layout.js";
import { factList, note, privateNotice, upstreamFact } from "./parts.js";
import { npmrcSnippet } from "./registry.js";

/** A kind's page shows only this many releases. The group's page has them all. */
const maxReleases = 10;

const statusModes: Record<Descriptor["status"], [name: string, meaning: string]> = {
  subresource: ["Subresource", "Written through /status"],
  inline: ["Inline", "Written with the rest of the object"],
  none: ["None", "The kind has no status"],
};

/** Renders one kind at one version. `hasSchema` is false if another kind took its address. */
export function kindPage(shown: ShownKind, hasSchema: boolean, npmrc?: string): Page {
  const { descriptor, schema } = shown;
  const { group, version, apiVersion, kind } = descriptor;
  const address = addressAt(descriptor, version);
  const root = rootFrom(address);
  const { description, more } = proseOf(schema.description);
  const groupLink = html`<a href="${root}${groupAddress(group)}">${group}</a>`;
  const body = html`
    <nav class="crumbs" aria-label="Group">${groupLink}</nav>
    <div class="title"><h1>${kind}</h1>${versionTabs(descriptor, root)}</div>
    ${description && html`<p class="lead prose">${description}</p>`}
    ${more && html`<details><summary>More</summary><p class="prose">${more}</p></details>`}
    ${descriptor.deprecated && deprecationNotice(descriptor)}
    <div class="split">
      <section aria-label="Install and import">${usageLines(shown, npmrc)}</section>
      <aside aria-label="Facts">${facts(shown, hasSchema)}</aside>
      <div>
        ${fieldSection(shown)}
        ${hasSchema && schemaSection(root + schemaAddress(descriptor))}
        ${changelogSection(shown, root)}
      </div>
    </div>`;
  const summary = `The fields, TypeScript types and JSON Schema of ${kind} in ${apiVersion}.`;
  return { address, title: `${kind} · ${apiVersion} · crds`, summary, body };
}

function deprecationNotice({ deprecationWarning }: Descriptor): Html {
  return html`<p class="notice"><b>Deprecated.</b> ${deprecationWarning}</p>`;
}

function addressAt(descriptor: Descriptor, version: string): string {
  return kindAddress(descriptor, version === descriptor.servedVersions[0] ? undefined : version);
}

function versionTabs(descriptor: Descriptor, root: string): Html {
  const tabs = descriptor.servedVersions.map((version) => {
    const current = version === descriptor.version && html` aria-current="page"`;
    return html`<a href="${root}${addressAt(descriptor, version)}"${current}>${version}</a>`;
  });
  return html`<nav class="tabs" aria-label="Served versions">${tabs}</nav>`;
}

function usageLines({ usage }: ShownKind, npmrc: string | undefined): Content {
  const install = installLine(usage);
  if (!install) return privateNotice(usage.package);
  return [
    npmrcSnippet(npmrc),
    snippet("the install line", install),
    snippet("the import line", importLine(usage)),
  ];
}

function facts({ descriptor, upstream }: ShownKind, hasSchema: boolean): Html {
  const {
    scope,
    status,
    plural,
    shortNames,
    categories,
    servedVersions,
    storageVersion,
    conversion,
  } = descriptor;
  const [mode, meaning] = statusModes[status];
  const differ = descriptor.versionsDiffer
    ? "The versions' schemas differ"
    : "The versions have one schema";
  return factList({
    Scope: scope,
    Status: [mode, note(meaning)],
    Plural: [plural, shortNames.length > 0 && note(`Short: ${shortNames.join(", ")}`)],
    Categories: categories.join(", "),
    Versions: [servedVersions.join(", "), note(`Stored as ${storageVersion}`)],
    Conversion: servedVersions.some((version) => version !== storageVersion) && [
      conversion,
      note(differ),
    ],
    Upstream: upstreamFact(upstream),
    Licence: upstream.lock.license,
    "On this page": [
      hasSchema && html`<p><a href="#schema">JSON Schema</a></p>`,
      html`<p><a href="#history">Changelog</a></p>`,
    ],
  });
}

function fieldSection(shown: ShownKind): Html {
  return html`<section>
    <div class="heading">
      <h2>Fields</h2>
      <input id="field-filter" type="search" aria-label="Find a field" placeholder="Find a field"
        autocomplete="off" autocapitalize="off" spellcheck="false">
    </div>
    <p id="field-count" role="status"></p>
    <ul id="field-matches" class="tree" hidden></ul>
    <ul id="field-tree" class="tree"></ul>
    ${jsonElement("field-data", fieldTreeOf(shown))}
  </section>`;
}

function schemaSection(address: string): Html {
  const link = html`<a href="${address}">the schema</a>`;
  const line = html`# yaml-language-server: $schema=<span data-absolute>${address}</span>`;
  return html`<section id="schema">
    <h2>JSON Schema</h2>
    <p>With this line at the top of a manifest, an editor completes and checks it against
      ${link}.</p>
    ${snippet("the editor's line", line)}
  </section>`;
}

function changelogSection({ descriptor, versionPackage }: ShownKind, root: string): Html {
  const { name, npmVersion, releases, resources } = versionPackage;
  const others = resources
    .map((resource) => resource.descriptor.kind)
    .filter((kind) => kind !== descriptor.kind);
  const own = withoutKinds(releases, new Set(others)).slice(0, maxReleases);
  const wholeChangelog = `${root}${groupAddress(descriptor.group)}#changelog`;
  return html`<section id="history">
    <h2>Changelog</h2>
    <p>The code is in <code>${name}</code>${npmVersion && `, now at ${npmVersion}`}.
      ${own.length === 0 && "No release has changed this kind."}
      The group's page has <a href="${wholeChangelog}">the whole changelog</a>.</p>
    ${releaseList(own)}
  </section>`;
}
