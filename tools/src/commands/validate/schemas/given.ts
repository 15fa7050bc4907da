// Reads the CRDs that the user points at: those of `--crds`, and those in a cluster.
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { formatPlace, Problem } from "../../../base/problem.js";
import { type FoundCrd, identify, isComposite } from "../../../stages/read/index.js";
import {
  builtInKindsInCluster,
  crdsInCluster,
  distinctCrdsAt,
  findRefusal,
} from "../../inputs/index.js";
import { warn } from "../../terminal/index.js";

/** Functions that each load one CRD, by `<group> <kind>`. */
export type CrdsByKind = ReadonlyMap<string, () => FoundCrd>;

function keyOf(found: FoundCrd): string {
  return `${identify(found).group} ${(found.shipped.spec.names as { kind: string }).kind}`;
}

/** Reads the CRDs at these paths. Throws if two of them have the same kind. */
export async function readGiven(
  paths: readonly string[],
  kubernetes: string | undefined,
): Promise<CrdsByKind> {
  const given = new Map<string, () => FoundCrd>();
  for (const found of await distinctCrdsAt(paths)) {
    const rival = given.get(keyOf(found))?.();
    if (rival) {
      const [, kind] = keyOf(found).split(" ");
      const reason = `another CRD, at ${formatPlace(rival.place)}, also has the kind ${kind}`;
      throw new Problem(found.place, reason, "Pass only one to --crds.");
    }
    given.set(keyOf(found), warningOnFirstUse(found, kubernetes));
  }
  return given;
}

/** Only a CRD that an object needs is worth the time of checking it. */
function warningOnFirstUse(found: FoundCrd, kubernetes: string | undefined): () => FoundCrd {
  const remedy = isComposite(found.shipped.apiVersion)
    ? "Its schema is still used, but Crossplane cannot serve it."
    : "Its schema is still used; pass it as an input to list its faults.";
  let isChecked = false;
  return () => {
    const refusal = isChecked ? undefined : findRefusal(found, remedy, kubernetes);
    isChecked = true;
    if (refusal) warn(refusal);
    return found;
  };
}

/** Reads the CRDs in the cluster of a kubeconfig context, by default the current one. */
export async function readCluster(context: string | undefined): Promise<CrdsByKind> {
  const crds = new Map<string, () => FoundCrd>();
  for await (const found of crdsInCluster(context, true)) crds.set(keyOf(found), compress(found));
  return crds;
}

/** Reads the built-in kinds that a cluster serves, from its OpenAPI document. */
export async function readBuiltInKinds(context: string | undefined): Promise<CrdsByKind> {
  const kinds = await builtInKindsInCluster(context);
  return new Map(kinds.map((found) => [keyOf(found), () => found]));
}

/** Compresses a CRD to save memory, since most are never needed, and returns its loader. */
export function compress(found: FoundCrd): () => FoundCrd {
  // Copy the result, since zlib's buffer may keep a larger one alive.
  const bytes = new Uint8Array(deflateRawSync(JSON.stringify(found), { level: 1 }));
  return () => JSON.parse(inflateRawSync(bytes).toString());
}
