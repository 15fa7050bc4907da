// The inputs of `crds diff`. Unlike the rest of this folder, this reads the disk.
import { filesAt, piecesOf } from "../disk/inputs.js";
import { ignoreWarnings, Problem } from "../problem.js";
import { findCrds, toCrd } from "../read/index.js";
import { type Diff, same } from "./change.js";
import { diffCrds, type StatedCrd } from "./crds.js";

/** Compares the CRDs in two files or folders. */
export function diffPaths(before: string, after: string): Diff {
  return diffCrds(crdsAt(before), crdsAt(after));
}

function crdsAt(path: string): StatedCrd[] {
  const crds = new Map<string, StatedCrd & { place: string }>();
  for (const file of filesAt(path)) {
    for (const found of findCrds(piecesOf(file), file)) {
      const crd = toCrd(found, ignoreWarnings);
      const first = crds.get(crd.metadata.name);
      if (first && !same(first.crd.spec, crd.spec)) {
        const reason = `${crd.metadata.name} differs from the CRD of that name at ${first.place}`;
        throw new Problem(found.place, reason, "Name a file or folder that holds only one of the two.");
      }
      if (!first) crds.set(crd.metadata.name, { crd, place: found.place });
    }
  }
  // A wrong path must not read as "everything was removed".
  if (crds.size === 0) throw new Problem(path, "there is no CustomResourceDefinition here", "Check the path.");
  return [...crds.values()];
}
