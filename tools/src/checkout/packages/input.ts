import { ignoreWarnings } from "../../base/problem.js";
import type { GroupFacts, GroupInput } from "../../stages/plan/index.js";

import { toCrd } from "../../stages/read/index.js";
import type { Store } from "../store/index.js";

/** Adds what the store holds to a group's facts. */
export function loadContent(facts: GroupFacts, store: Store): GroupInput {
  return {
    ...facts,
    sources: facts.sources.map((source) => ({
      ...source,
      texts: Object.keys(source.licenseFiles)
        .sort()
        .map((path) => ({ path, text: store.readText(source.licenseFiles[path] as string) })),
    })),
    crds: facts.crds.map((owned) => ({
      ...owned,
      crd: toCrd(
        { place: { file: owned.source }, shipped: store.readCrd(owned.digest) },
        ignoreWarnings,
      ),
    })),
  };
}

/** Whether the store holds all that {@link loadContent} needs. */
export function hasContent({ crds, sources }: GroupFacts, store: Store): boolean {
  const licenses = sources.flatMap(({ licenseFiles }) => Object.values(licenseFiles));
  return [...crds.map(({ digest }) => digest), ...licenses].every((digest) => store.has(digest));
}
