// Answers which kinds Kubernetes itself serves, which takes no schema.
import { byPriority } from "../../../stages/model/index.js";
import {
  type KindTable,
  kubernetesMinors,
  removedIn,
  servedByAll,
  servedBySome,
} from "./built-in-kinds.js";
import { type KindName, kindNameOf } from "./names.js";

function kindsIn(table: KindTable = {}): KindName[] {
  return Object.entries(table).flatMap(([apiVersion, kinds]) =>
    kinds.split(/\s+/).map((kind) => kindNameOf(apiVersion, kind)),
  );
}

const groups = new Set([...builtInKinds().map(({ group }) => group), "extensions"]);

/** Tells whether a group is, or once was, one that Kubernetes itself serves. */
export function isBuiltIn(group: string): boolean {
  return groups.has(group);
}

/** Returns the minor whose built-in kinds stand for this one's: itself, or else the newest known. */
export function builtInMinorOf(minor: string | undefined): string | undefined {
  return minor && !kubernetesMinors.includes(minor) ? kubernetesMinors.at(-1) : minor;
}

/** Lists the kinds that a minor serves, or else that any known one does, preferred versions first. */
export function builtInKinds(minor?: string): KindName[] {
  const tables = (minor ? [minor] : kubernetesMinors).map((each) => servedBySome[each]);
  return [servedByAll, ...tables].flatMap(kindsIn).sort((a, b) => byPriority(a.version, b.version));
}

/** Says when a kind that a minor does not serve came or went, if that is known. */
export function historyOf(name: KindName, minor?: string): string | undefined {
  const isIn = (table: KindTable | undefined): boolean =>
    kindsIn(table).some(
      ({ group, version, kind }) =>
        group === name.group && version === name.version && kind === name.kind,
    );
  const removal = Object.keys(removedIn).find((each) => isIn(removedIn[each]));
  if (removal) return `was removed in Kubernetes ${removal}`;
  const serving = kubernetesMinors.filter((each) => isIn(servedBySome[each]));
  if (serving.length === 0) return undefined;
  return `is served by Kubernetes ${serving.join(" and ")}, but not by ${minor}`;
}
