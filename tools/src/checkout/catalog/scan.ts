import picomatch from "picomatch";
import { digestOf } from "../../base/digest.js";
import { canonical } from "../../base/json.js";
import { type Place, throwProblem, type Warn } from "../../base/problem.js";
import { byPriority } from "../../stages/model/index.js";
import {
  type FoundCrd,
  findCrds,
  identify,
  type ShippedCrd,
  toCrd,
  withoutCopies,
} from "../../stages/read/index.js";
import type { Files } from "../fetch/index.js";
import type { Lock, LockedCrd } from "./lock.js";
import type { Source } from "./source.js";

/** What a source's files hold. */
export interface Scan {
  readonly crds: Lock["crds"];
  readonly unused: Lock["unused"];
}

/** Returns the text that the store holds for a CRD, and that its digest covers. */
export function storedText(shipped: ShippedCrd): string {
  return JSON.stringify(canonical(shipped));
}

/** Makes a test of paths or CRD names against a pattern. With no pattern, everything matches. */
export function matcher(pattern: string | string[] = "**"): (path: string) => boolean {
  const isMatch = picomatch(pattern, { dot: true, noextglob: true, windows: false });
  return (path) => isMatch(path);
}

/** Makes a test for whether a source takes CRDs from a file. */
export function crdMatcher({ paths, exclude = [] }: Source): (path: string) => boolean {
  const isListed = matcher(paths);
  const isExcluded = matcher(exclude.flatMap(({ crd, file }) => (file && !crd ? [file] : [])));
  return (path) => isListed(path) && !isExcluded(path);
}

/**
 * Reads the CRDs that a source takes.
 * @param files The files that `crdMatcher` chose.
 * @param listing The path of every file, chosen or not.
 * @param keep Receives the text of each CRD, as the store holds it, and its place.
 */
export function scanFiles(
  source: Source,
  files: Files,
  listing: readonly string[],
  warn: Warn,
  keep?: (text: string, place: Place) => void,
): Scan {
  const exclusions = (source.exclude ?? []).map(({ crd, file }) => ({
    entry: { crd, file },
    hasCrd: matcher(crd),
    hasFile: matcher(file),
    used: !crd && listing.filter(matcher(file)).some(matcher(source.paths)),
  }));
  const isTaken = (found: FoundCrd): boolean => {
    const { name } = identify(found);
    const excluding = exclusions.filter(
      ({ hasCrd, hasFile }) => hasCrd(name) && hasFile(found.place.file),
    );
    for (const exclusion of excluding) exclusion.used = true;
    return excluding.length === 0;
  };
  // One source may hold thousands of CRDs, so each is let go once it is locked.
  const crds = new Map<string, LockedCrd>();
  const crdsIn = (file: string): Iterable<FoundCrd> => findCrds(files.get(file) ?? [], file);
  for (const file of [...files.keys()].sort()) {
    for (const found of crdsIn(file)) {
      if (!isTaken(found)) continue;
      const { name } = identify(found);
      const first = crds.get(name);
      const text = storedText(found.shipped);
      if (!first) {
        crds.set(structuredClone(name), lockCrd(found, text, warn));
        keep?.(text, found.place);
      } else if (first.digest !== digestOf(text)) {
        const copies = [...crdsIn(first.file), found].filter((crd) => identify(crd).name === name);
        const remedy = "Narrow `paths`, or add an `exclude` for one of the files.";
        withoutCopies(copies, remedy, throwProblem);
      }
    }
  }

  const paths = (source.paths ?? []).filter((pattern) => !listing.some(matcher(pattern))).sort();
  const exclude = exclusions.filter(({ used }) => !used).map(({ entry }) => entry);
  return {
    crds: Object.fromEntries(crds),
    unused: paths.length + exclude.length > 0 ? { paths, exclude } : undefined,
  };
}

function lockCrd(found: FoundCrd, text: string, warn: Warn): LockedCrd {
  const { group, names, versions, conversion } = toCrd(found, warn).spec;
  const served = versions.filter((version) => version.served).map(({ name }) => name);
  // The names are slices of the file's text, and would keep all of it in memory.
  return structuredClone({
    file: found.place.file,
    digest: digestOf(text),
    group,
    kind: names.kind,
    plural: names.plural,
    shortNames: [...(names.shortNames ?? [])],
    versions: served.sort(byPriority),
    ...(conversion && { conversion: conversion.strategy }),
  });
}
