// What installing new CRDs over old ones does to the objects in a cluster, and to their manifests.
import type { CustomResourceDefinitionVersion as Version } from "@crds/core";
import { fieldOf, isBuiltInCrd, keepsUnknownFields } from "../../model/index.js";
import { same } from "../change.js";
import type { StatedCrd } from "../crds.js";
import { describeAt, type Merged, mergeRepeats } from "../places.js";
import { code } from "../quote.js";
import { byGravity, type Hazard, type Risk } from "./risk.js";
import { findHazards } from "./schema.js";
import { compareStorage, type Found, storageOf, storedVersionsOf } from "./storage.js";

/** Lists the ways in which replacing some CRDs with others is unsafe, the gravest first. */
export function findRisks(before: readonly StatedCrd[], after: readonly StatedCrd[]): Risk[] {
  const news = new Map(after.map((stated) => [stated.crd.metadata.name, stated]));
  // Nobody installs a built-in kind.
  const risks = before
    .filter(({ crd }) => !isBuiltInCrd(crd))
    .flatMap((old) => {
      const now = news.get(old.crd.metadata.name);
      const removal: Hazard = ["data-lost", "has no CRD now, and deleting one deletes its objects"];
      const found = now ? compareCrds(old, now) : [aboutKind(removal)];
      return found.map((one) => toRisk(old, now ?? old, one));
    });
  return byGravity(risks);
}

function toRisk(old: StatedCrd, now: StatedCrd, { version, finding, path, count }: Found): Risk {
  const { group, names } = old.crd.spec;
  const [effect, what] = finding;
  const isServed = [old, now].some(({ crd }) =>
    crd.spec.versions.some(({ name, served }) => served && name === version),
  );
  const where = version && !isServed ? `in ${code(version)}, which is not served, ` : "";
  const message = describeAt(names.kind, path, where + what, count);
  return { effect, group, ...(isServed && { version }), kind: names.kind, path, count, message };
}

function aboutKind(finding: Hazard): Merged<Hazard> {
  return { finding, path: "", count: 1 };
}

function compareCrds(old: StatedCrd, now: StatedCrd): Found[] {
  const stored = storedVersionsOf(old);
  const versions = old.crd.spec.versions.flatMap((before): Found[] => {
    const after = now.crd.spec.versions.find(({ name }) => name === before.name);
    const isStored = stored.includes(before.name);
    const found = compareVersions(before, after, isStored, after === storageOf(now));
    return found.map((one) => ({ ...one, version: before.name }));
  });
  return [...findRefusals(old, now).map(aboutKind), ...versions, ...compareStorage(old, now)];
}

function findRefusals(old: StatedCrd, now: StatedCrd): Hazard[] {
  const [before, after] = [old.crd.spec, now.crd.spec];
  const dropped = storedVersionsOf(old).filter(
    (stored) => !after.versions.some(({ name }) => name === stored),
  );
  const remedy = "until its objects are migrated and it has left `status.storedVersions`";
  return [
    before.scope !== after.scope && `cannot change its scope to ${after.scope}`,
    before.names.kind !== after.names.kind && `cannot be renamed to ${code(after.names.kind)}`,
    ...dropped.map((name) => `cannot drop the stored version ${code(name)} ${remedy}`),
  ].flatMap((what): Hazard[] => (what ? [["upgrade-refused", what]] : []));
}

function compareVersions(
  before: Version,
  after: Version | undefined,
  isStored: boolean,
  isNewStorage: boolean,
): Merged<Hazard>[] {
  const isWithdrawn = before.served && !after?.served;
  const withdrawal = isWithdrawn
    ? [aboutKind(["manifest-refused", "can no longer be read or written at this version"])]
    : [];
  const staysServed = before.served && !isWithdrawn;
  if (!after || !(staysServed || isStored || (isNewStorage && before.served))) return withdrawal;

  // A version that is only stored still prunes and defaults its objects, but validates none.
  const hazards = findHazards(before.schema.openAPIV3Schema, after.schema.openAPIV3Schema).filter(
    ({ finding: [effect] }) => staysServed || effect !== "manifest-refused",
  );
  const subresources = staysServed ? compareSubresources(before, after) : [];
  return [...withdrawal, ...subresources.map(aboutKind), ...mergeRepeats(hazards)];
}

function compareSubresources(before: Version, after: Version): Hazard[] {
  const { status: hadStatus, scale: oldScale } = before.subresources ?? {};
  const { status, scale } = after.subresources ?? {};
  const root = before.schema.openAPIV3Schema;
  const holdsStatus = fieldOf(root, "status") !== undefined || keepsUnknownFields(root);
  const hazards: Hazard[] = [];
  if (holdsStatus && status && !hadStatus) {
    hazards.push(["data-lost", "now ignores a status that is not written to `/status`"]);
  }
  if (holdsStatus && hadStatus && !status) {
    hazards.push(["data-lost", "has no `/status` now, so an update without a status erases it"]);
  }
  if (scale && !same(oldScale, scale)) {
    hazards.push(["manifest-refused", "is now refused if its replicas do not fit `/scale`"]);
  }
  return hazards;
}
