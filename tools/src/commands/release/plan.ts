// Works out all that a release will do, before it changes anything.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { isRepository } from "../../base/git.js";
import { Problem } from "../../base/problem.js";
import { type Catalog, loadCatalog } from "../../checkout/catalog/index.js";
import { idOf, namesOf } from "../../checkout/packages/index.js";
import { checkFolder } from "../../checkout/registry/index.js";
import { isDetached, listTags } from "./git.js";
import { newPackagesOf, placeholderTagOf } from "./maintainer.js";
import { findMissing, type Missing } from "./missing.js";
import { registryTarget } from "./pnpm.js";
import { type Prepared, type PrepareOptions, prepare } from "./prepare.js";
import { type Publication, publicationsOf } from "./publications.js";
import { withoutDependents } from "./publish.js";
import { openRegistry } from "./remote.js";
import { folderTarget, type Target } from "./target.js";

/** How to release. */
export interface ReleaseOptions extends PrepareOptions {
  /** A registry's address, or a folder's path. */
  readonly registry?: string;
  /** Whether this is trusted publishing, which can neither create nor deprecate a package. */
  readonly trusted?: boolean;
  /** Does what `trusted` cannot: creates new names, trusts the workflow, and deprecates. */
  readonly first?: boolean;
  /** Only trusts the workflow anew with each package that it still has to publish. */
  readonly trustAgain?: boolean;
  readonly provenance?: boolean;
  /** Pushes the new versions before anything is published, and the tags last. */
  readonly push?: boolean;
  /** How many minutes to wait for a new version to show. */
  readonly wait?: number;
}

/** What a release will do. */
export interface Plan {
  readonly catalog: Catalog;
  readonly target: Target;
  /** The registry's address, unless the target is a folder. */
  readonly url?: string;
  readonly prepared: Prepared;
  readonly missing: Missing;
  readonly toPublish: readonly Publication[];
  readonly toTrust: readonly Publication[];
  readonly toDeprecate: readonly string[];
  /** The names that trusted publishing cannot create. */
  readonly toCreate: readonly string[];
  /** The packages whose names a maintainer has created, but which do not show yet. */
  readonly pending: readonly Publication[];
  readonly failures: readonly Problem[];
}

/** Returns the checked path of the folder that `--registry` names, unless it is an address. */
export function folderOf(registry: string | undefined): string | undefined {
  // A host and port with no scheme is more likely a mistyped address than a folder.
  const isAddress = registry === undefined || /^$|^[a-z][\w+.-]+:|^[\d.]+:\d/i.test(registry);
  if (isAddress) return undefined;
  if (/^([\w-]+\.)+[a-z]{2,}(\/|$)/i.test(registry) && !existsSync(registry.replace(/\/.*/, ""))) {
    const remedy = `Write https://${registry} for a registry, or ./${registry} for a new folder.`;
    throw new Problem("--registry", "this could be a host or a folder", remedy);
  }
  checkFolder(registry);
  return resolve(registry);
}

/** Plans a release. It may fill the store, but changes nothing else. */
export async function makePlan(root: string, options: ReleaseOptions): Promise<Plan> {
  const { trusted, first, trustAgain, progress } = options;
  const folder = folderOf(options.registry);
  const catalog = loadCatalog(root, folder);
  const { target, url } = folder
    ? { target: folderTarget(folder), url: undefined }
    : await openTarget(catalog, options);
  // A later job of a workflow cannot push a commit, yet may reach a source that the first could not.
  const mayVersion = !(options.push && (await isDetached(root)));
  const prepared = await prepare(catalog, options, mayVersion);
  const publications = publicationsOf(prepared, catalog.settings, folder !== undefined);
  const missing = await findMissing(target, publications, prepared, progress);
  const { lacking, holdingOf } = missing;

  const spent = lacking.filter(({ name, manifest }) => holdingOf(name).spent.has(manifest.version));
  const unseen = trusted ? lacking.filter(({ name }) => holdingOf(name).versions.size === 0) : [];
  const tags = unseen.length > 0 && (await isRepository(root)) ? await listTags(root) : new Set();
  const isCreated = ({ name }: Publication): boolean =>
    tags.has(placeholderTagOf(name)) && holdingOf(name).spent.size === 0;
  const publishable = withoutDependents(lacking, namesOf([...spent, ...unseen]));
  const withoutTrust = first ? newPackagesOf(missing) : lacking;
  const isMaintainer = first || trustAgain;
  return {
    catalog,
    target,
    url,
    prepared,
    missing,
    toPublish: isMaintainer ? [] : publishable,
    toTrust: isMaintainer ? withoutTrust : [],
    toDeprecate: trusted || trustAgain ? [] : missing.toDeprecate,
    toCreate: namesOf(unseen.filter((pkg) => !isCreated(pkg))),
    pending: unseen.filter(isCreated),
    failures: [...prepared.failures, ...spent.map(spentProblem)],
  };
}

async function openTarget(
  { root, settings: { scope } }: Catalog,
  { registry: address, trusted, provenance, first, trustAgain, warn }: ReleaseOptions,
): Promise<{ target: Target; url: string }> {
  const registry = await openRegistry(root, scope, address, warn);
  const interactive = (first || trustAgain) && process.stdin.isTTY;
  const writer = { root, scope, registry, trusted, provenance, interactive };
  return { target: registryTarget(writer), url: registry.url };
}

function spentProblem(pkg: Publication): Problem {
  const reason = "this version was unpublished, and npm never takes a version twice";
  return new Problem(idOf(pkg), reason, "Add a changeset with a patch for it, and release again.");
}
