import { isRepository } from "../../base/git.js";
import { Problem, type Warn } from "../../base/problem.js";
import type { Progress } from "../../base/progress.js";
import { type Catalog, loadCatalog } from "../../checkout/catalog/index.js";
import { applyEdits, finishEdits, hasUnfinishedEdits } from "../../checkout/ledger/index.js";
import { idOf, libraryFolders, namesOf, type Package } from "../../checkout/packages/index.js";
import { type Build, build, type Share, shareOf } from "./build.js";
import { commit, pushBranch, pushTags, tag } from "./git.js";
import { findMissing, type Missing } from "./missing.js";
import { type Prepared, prepare } from "./prepare.js";
import { deprecateAll, publishAll, withoutDependents } from "./publish.js";
import { openRegistry, type Registry } from "./registry.js";
import { noteUntrusted, trustedRepository, trustWorkflow } from "./trust.js";

/** How to release. */
export interface ReleaseOptions {
  readonly registry?: string;
  /** Whether this is trusted publishing, which can neither create nor deprecate a package. */
  readonly trusted?: boolean;
  /** Does only what `trusted` cannot, and tells npm to trust the workflow with each new package. */
  readonly first?: boolean;
  readonly provenance?: boolean;
  /** Pushes the new versions before anything is published, and the tags after. */
  readonly push?: boolean;
  readonly warn: Warn;
  readonly progress?: Progress;
}

/** What a release does, or did. Packages are given as `name@version`. */
export interface Summary {
  readonly publish: readonly string[];
  readonly deprecate: readonly string[];
  /** What the registry still lacks afterwards. */
  readonly left: readonly string[];
  /** The names of the packages that a maintainer must create or deprecate. */
  readonly forMaintainer: {
    readonly create: readonly string[];
    readonly deprecate: readonly string[];
  };
  readonly failures: readonly Problem[];
}

interface Plan {
  readonly catalog: Catalog;
  readonly registry: Registry;
  readonly prepared: Prepared;
  readonly missing: Missing;
  readonly toPublish: readonly Package[];
  readonly toDeprecate: readonly string[];
}

/** The paths that must be committed for a tag to describe what was published. */
const releasedPaths = [
  ".changeset",
  "catalog",
  "packages/generated",
  "pnpm-lock.yaml",
  ...libraryFolders.flatMap((folder) => [`${folder}/package.json`, `${folder}/CHANGELOG.md`]),
];

/** Returns what {@link release} would do. It may fill the store, but changes nothing else. */
export async function planRelease(root: string, options: ReleaseOptions): Promise<Summary> {
  if (hasUnfinishedEdits(root)) {
    throw new Problem(
      root,
      "a release was stopped while it wrote versions",
      "Run `crds release --version-only`.",
    );
  }
  const plan = await makePlan(root, options);
  return summarize(plan, plan.toPublish, plan.toDeprecate, [], options);
}

/**
 * Applies the changesets and commits, without contacting the registry. Returns a problem for each
 * group that was left out.
 */
export async function versionPackages(
  root: string,
  options: ReleaseOptions,
): Promise<readonly Problem[]> {
  finishEdits(root);
  const prepared = await prepare(loadCatalog(root), options.progress);
  await commitVersions(root, prepared, options);
  return prepared.failures;
}

/**
 * Builds one job's share of what the registry lacks, so that the release finds it in turbo's remote
 * cache.
 */
export async function buildShare(
  root: string,
  share: Share,
  options: ReleaseOptions,
): Promise<Build> {
  const { catalog, prepared, toPublish } = await makePlan(root, options);
  if (prepared.edits.length > 0) {
    const reason =
      "the changesets are not applied yet, and a package's version is part of its key in the cache";
    throw new Problem(root, reason, "Run `crds release --version-only` first.");
  }
  return build(catalog, shareOf(toPublish, share), options.progress);
}

/**
 * Applies the changesets, then builds, publishes and tags what the registry lacks, and deprecates
 * what was dropped.
 */
export async function release(root: string, options: ReleaseOptions): Promise<Summary> {
  finishEdits(root);
  const plan = await makePlan(root, options);
  const { catalog, registry, prepared, missing, toPublish } = plan;
  const { scope, repository = workflowRepository() } = catalog.settings;
  const repositoryToTrust = options.first ? trustedRepository(repository) : undefined;
  const hasGit = await commitVersions(root, prepared, options);

  const built = await build(catalog, toPublish, options.progress);
  const made = new Set([...built.executed, ...built.cached]);
  const unbuilt = namesOf(toPublish).filter((name) => !made.has(name));
  const ready = withoutDependents(toPublish, unbuilt);
  if (repositoryToTrust) noteUntrusted(root, namesOf(ready));

  const interactive = options.first && process.stdin.isTTY;
  const writer = { root, scope, registry, provenance: options.provenance, interactive };
  const versions = new Map(prepared.packages.map(({ name, manifest }) => [name, manifest.version]));
  const published = await publishAll(
    writer,
    ready,
    { versions, repository, digests: prepared.digests },
    options.progress,
  );
  // Tag the versions that were already published too, in case a run was killed before tagging.
  const live = [...missing.published, ...published.done];
  if (hasGit) await tag(root, live.map(idOf));
  if (options.push) await pushTags(root, scope);

  const deprecated = await deprecateAll(writer, plan.toDeprecate);
  const untrusted = repositoryToTrust
    ? await trustWorkflow(root, repositoryToTrust, registry.url, namesOf(live))
    : [];
  const failures = [...built.failures, ...published.failures, ...deprecated.failures, ...untrusted];
  return summarize(plan, published.done, deprecated.done, failures, options);
}

async function makePlan(
  root: string,
  { registry: address, trusted, first, warn, progress }: ReleaseOptions,
): Promise<Plan> {
  const catalog = loadCatalog(root);
  const registry = await openRegistry(root, catalog.settings.scope, address, warn);
  const prepared = await prepare(catalog, progress);
  const missing = await findMissing(registry, prepared, progress);
  const isLeftForAnotherRun = (name: string): boolean => {
    const isNew = missing.unknown.has(name);
    const needsMaintainer = isNew && trusted === true;
    const needsWorkflow = !isNew && first === true;
    return needsMaintainer || needsWorkflow;
  };
  const postponed = namesOf(missing.lacking).filter(isLeftForAnotherRun);
  const toPublish = withoutDependents(missing.lacking, postponed);
  return {
    catalog,
    registry,
    prepared,
    missing,
    toPublish,
    toDeprecate: trusted ? [] : missing.toDeprecate,
  };
}

/**
 * Writes and commits the new versions, and returns whether this is a git repository. This comes
 * before publishing, so that no later release can reuse a version for other content.
 */
async function commitVersions(
  root: string,
  { edits }: Prepared,
  options: ReleaseOptions,
): Promise<boolean> {
  applyEdits(root, edits);
  const hasGit = await isRepository(root);
  if (hasGit) await commit(root, releasedPaths);
  else {
    options.warn(new Problem(root, "this is no git repository", "Nothing is committed or tagged."));
  }
  if (options.push) await pushBranch(root);
  return hasGit;
}

/** Returns the running workflow's repository. npm refuses provenance that names any other. */
function workflowRepository(): string | undefined {
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: name } = process.env;
  return server && name ? `git+${server}/${name}.git` : undefined;
}

function summarize(
  { prepared, missing }: Plan,
  published: readonly Package[],
  deprecated: readonly string[],
  failures: readonly Problem[],
  { trusted }: ReleaseOptions,
): Summary {
  const done = new Set(published);
  return {
    publish: published.map(idOf),
    deprecate: deprecated,
    left: missing.lacking.filter((pkg) => !done.has(pkg)).map(idOf),
    forMaintainer: {
      create: trusted ? [...missing.unknown] : [],
      deprecate: trusted ? missing.toDeprecate : [],
    },
    failures: [...prepared.failures, ...failures],
  };
}
