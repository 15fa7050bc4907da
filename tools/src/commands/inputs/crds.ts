import { existsSync } from "node:fs";
import { isAddress, withoutCredentials } from "../../base/address.js";
import { sortedBy } from "../../base/json.js";
import { formatPlace, Problem, throwProblem, type Warn } from "../../base/problem.js";
import { type FoundCrd, findCrds, withoutCopies } from "../../stages/read/index.js";
import { filesAt, hasManifestExtension, piecesOf } from "./files.js";
import { copyPipe, standardInputStream } from "./pipe.js";

/**
 * Yields the CRDs in a file, a folder, an address, a source's release as `<owner>/<repo>@<ref>`, or
 * standard input for `-`. Throws if it has none.
 */
export async function* crdsAt(input: string): AsyncGenerator<FoundCrd> {
  let isEmpty = true;
  for (const found of await open(input)) {
    isEmpty = false;
    yield found;
  }
  if (!isEmpty) return;
  const remedy =
    input === "-" ? "With Helm, pass --include-crds." : "Name a file or folder that holds one.";
  throw new Problem(nameOf(input), "no CustomResourceDefinition was found", remedy);
}

/** Yields the CRDs in the cluster of a kubeconfig context, by default the current one. */
export async function* crdsInCluster(
  context?: string,
  mayBeEmpty = false,
): AsyncGenerator<FoundCrd> {
  // The Kubernetes client takes longer to load than most commands take to run.
  const { listCrds } = await import("./cluster.js");
  yield* listCrds(context, mayBeEmpty);
}

/** Reads the built-in kinds that the cluster of a kubeconfig context serves. */
export async function builtInKindsInCluster(context?: string): Promise<FoundCrd[]> {
  const { listBuiltInKinds } = await import("./cluster.js");
  return listBuiltInKinds(context);
}

/** Returns a cluster's copies of some CRDs. */
export async function copiesInCluster(
  crds: readonly FoundCrd[],
  context?: string,
): Promise<FoundCrd[]> {
  const { getCrds } = await import("./cluster.js");
  return getCrds(crds, context);
}

/** Reads the CRDs of these inputs, each once. Throws if two with the same name differ. */
export async function distinctCrdsAt(inputs: readonly string[]): Promise<FoundCrd[]> {
  const all: FoundCrd[] = [];
  for (const input of inputs) {
    for await (const found of crdsAt(input)) all.push(found);
  }
  return distinctCrds(all, throwProblem);
}

/** Removes repeated copies of a CRD. `reject` receives any copy that differs from the first. */
export function distinctCrds(crds: readonly FoundCrd[], reject: Warn): FoundCrd[] {
  // Copies may differ in their labels, so which is kept must not depend on the arguments' order.
  const ordered = sortedBy(crds, ({ place }) => formatPlace(place));
  return withoutCopies(ordered, "Pass only one of the two.", reject);
}

const standardInput = "standard input";

/** `<owner>/<repo>@<ref>:<channel>`, and attempts at it that lack the owner or the ref, or add a host. */
const releasePattern = /^((?:\w[\w.-]*\/){0,2}\w[\w.-]*)(?:@([^:]*)(?::(.+))?)?$/;

function nameOf(input: string): string {
  return input === "-" ? standardInput : withoutCredentials(input);
}

async function open(input: string): Promise<Iterable<FoundCrd>> {
  if (input === "-") {
    return findCrds(await copyPipe(standardInputStream(), standardInput), standardInput);
  }
  // The code for addresses and for the catalog is slow to load, and few runs need it.
  if (isAddress(input)) {
    const { download } = await import("../../checkout/fetch/index.js");
    return findCrds(await download(input, { allowHttp: true }), nameOf(input));
  }

  const [, source, ref, channel] = releasePattern.exec(input) ?? [];
  if (!source || existsSync(input) || hasManifestExtension(input)) return inFiles(filesAt(input));
  if (ref) return (await import("./release.js")).crdsOfRelease(source, ref, channel);
  (await import("./known-sources.js")).refuseBareSource(source);
  return inFiles(filesAt(input));
}

function* inFiles(files: string[]): Generator<FoundCrd> {
  for (const file of files) yield* findCrds(piecesOf(file), file);
}
