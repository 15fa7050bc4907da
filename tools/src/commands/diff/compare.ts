// The inputs of `crds diff`. Unlike the rest of this folder, this reads the disk.

import { ignoreWarnings, Problem } from "../../base/problem.js";
import { type Diff, same } from "../../stages/diff/change.js";
import { diffCrds, type StatedCrd } from "../../stages/diff/crds.js";
import { toCrd } from "../../stages/read/index.js";
import { crdsAt } from "../inputs/crds.js";

/** Compares the CRDs of two inputs, named as for `crds generate`. One with no CRD is an error, never a removal. */
export async function diffInputs(before: string, after: string): Promise<Diff> {
  return diffCrds(await readInput(before), await readInput(after));
}

async function readInput(input: string): Promise<StatedCrd[]> {
  const crds = new Map<string, StatedCrd & { place: string }>();
  for await (const found of crdsAt(input)) {
    const crd = toCrd(found, ignoreWarnings);
    const first = crds.get(crd.metadata.name);
    if (first && !same(first.crd.spec, crd.spec)) {
      const reason = `${crd.metadata.name} differs from the CRD of that name at ${first.place}`;
      throw new Problem(
        found.place,
        reason,
        "Name a file or folder that holds only one of the two.",
      );
    }
    if (!first) crds.set(crd.metadata.name, { crd, place: found.place });
  }
  return [...crds.values()];
}
