import { ignoreWarnings } from "../../base/problem.js";
import type { GroupFacts, GroupInput } from "../../stages/plan/index.js";
// Not through the index, which would load the YAML parser into every turbo task.
import { toCrd } from "../../stages/read/crd.js";
import type { Store } from "../store/index.js";

/** Adds what the store holds to a group's facts. */
export function withContent(facts: GroupFacts, store: Store): GroupInput {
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
      crd: toCrd({ place: owned.source, shipped: store.readCrd(owned.digest) }, ignoreWarnings),
    })),
  };
}
