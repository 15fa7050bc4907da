// Reads the two sides of a diff so that a CRD and a cluster's copy of it do not differ.
import type { CustomResourceDefinition } from "@crds/core";
import { canonical, isObject } from "../../base/json.js";
import { ignoreWarnings } from "../../base/problem.js";
import type { StatedCrd } from "../../stages/diff/index.js";
import { type FoundCrd, toCrd } from "../../stages/read/index.js";

type Metadata = CustomResourceDefinition["metadata"];

/** Reads both sides with the server's defaults, and without what is added in a cluster. */
export function asInstalled(
  olds: readonly FoundCrd[],
  news: readonly FoundCrd[],
): [before: StatedCrd[], after: StatedCrd[]] {
  const [before, after] = [olds.map(withDefaults), news.map(withDefaults)];
  return [withoutAddedKeys(before, after), withoutAddedKeys(after, before)];
}

function withDefaults(found: FoundCrd): StatedCrd {
  const crd = toCrd(found, ignoreWarnings);
  crd.spec.conversion ??= { strategy: "None" };
  const { webhook } = crd.spec.conversion;
  if (webhook?.clientConfig) {
    // Each cluster gets a certificate of its own.
    const { caBundle: _, service, ...rest } = webhook.clientConfig;
    const withPort = isObject(service) && { service: { port: 443, ...service } };
    webhook.clientConfig = canonical({ ...rest, ...withPort });
  }
  return { crd, storedVersions: found.shipped.status?.storedVersions };
}

/** Installers label and annotate what they install. */
function withoutAddedKeys(crds: StatedCrd[], others: StatedCrd[]): StatedCrd[] {
  const byName = new Map(others.map(({ crd }) => [crd.metadata.name, crd.metadata]));
  return crds.map((stated) => {
    const { metadata } = stated.crd;
    const other = byName.get(metadata.name);
    if (!stated.storedVersions || !other) return stated;
    const shared: Metadata = { name: metadata.name };
    for (const map of ["labels", "annotations"] as const) {
      const entries = Object.entries(metadata[map] ?? {});
      const kept = entries.filter(([key]) => Object.hasOwn(other[map] ?? {}, key));
      if (kept.length > 0) shared[map] = Object.fromEntries(kept);
    }
    return { ...stated, crd: { ...stated.crd, metadata: shared } };
  });
}
