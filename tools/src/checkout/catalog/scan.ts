import picomatch from "picomatch";
import { digestOf } from "../../base/digest.js";
import { groupIdOf } from "../../base/group-id.js";
import { canonical, groupBy, mapValues } from "../../base/json.js";
import { type Place, throwProblem, type Warn } from "../../base/problem.js";
import { byPriority, isBuiltInCrd } from "../../stages/model/index.js";
import {
  type FoundCrd,
  identify,
  readerOf,
  type ShippedCrd,
  toCrd,
  withoutCopies,
} from "../../stages/read/index.js";
import type { Files } from "../fetch/index.js";
import {
  gatherCrds,
  type ListedCrd,
  type Lock,
  type LockedCrd,
  type LockedCrds,
  listCrds,
} from "./lock.js";
import { patternsOf, type Source } from "./source.js";

/** What a source's files hold. */
export interface Scan extends LockedCrds {
  readonly unused: Lock["unused"];
}

/** Returns the text that the store holds for a CRD, and that its digest covers. */
export function storedText({ status: _status, ...shipped }: ShippedCrd): string {
  return JSON.stringify(canonical(shipped));
}

/** Makes a test of paths or CRD names against a pattern. With no pattern, everything matches. */
export function matcher(pattern: string | string[] = "**"): (path: string) => boolean {
  const isMatch = picomatch(pattern, { dot: true, noextglob: true, windows: false });
  return (path) => isMatch(path);
}

/** Makes a test for whether a source takes CRDs from a file. */
export function crdMatcher(source: Source): (path: string) => boolean {
  const { exclude = [] } = source;
  const isListed = listedMatcher(source);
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
    used: !crd && listing.filter(matcher(file)).some(listedMatcher(source)),
  }));
  const isTaken = (found: FoundCrd): boolean => {
    const { name } = identify(found);
    const excluding = exclusions.filter(
      ({ hasCrd, hasFile }) => hasCrd(name) && hasFile(found.place.file),
    );
    for (const exclusion of excluding) exclusion.used = true;
    return excluding.length === 0;
  };
  const crdsIn = (file: string): Iterable<FoundCrd> =>
    readerOf(source)(files.get(file) ?? [], file);
  // One source may hold thousands of CRDs, so each is let go once it is locked.
  const lockAll = (patterns: string[] | undefined): Lock["crds"] => {
    const crds = new Map<string, LockedCrd>();
    for (const file of [...files.keys()].filter(matcher(patterns)).sort()) {
      for (const found of crdsIn(file)) {
        if (!isTaken(found)) continue;
        const { name } = identify(found);
        const first = crds.get(name);
        const text = storedText(found.shipped);
        if (!first) {
          crds.set(structuredClone(name), lockCrd(found, text, warn));
          keep?.(text, found.place);
        } else if (first.digest !== digestOf(text)) {
          const copies = [...crdsIn(first.file), found].filter(
            (crd) => identify(crd).name === name,
          );
          const remedy = "Narrow `paths`, or add an `exclude` for one of the files.";
          withoutCopies(copies, remedy, throwProblem);
        }
      }
    }
    return Object.fromEntries(crds);
  };
  const listed = listCrds({
    crds: lockAll(source.paths),
    channels: mapValues(source.channels ?? {}, lockAll),
  });

  const patterns = new Set(patternsOf(source).map(([pattern]) => pattern));
  const paths = [...patterns].filter((pattern) => !listing.some(matcher(pattern))).sort();
  const exclude = exclusions.filter(({ used }) => !used).map(({ entry }) => entry);
  return {
    ...gatherCrds(withPlainNames(listed)),
    unused: paths.length + exclude.length > 0 ? { paths, exclude } : undefined,
  };
}

/** A source that is one file has no patterns, and lists everything. */
function listedMatcher(source: Source): (path: string) => boolean {
  return matcher(source.paths && patternsOf(source).map(([pattern]) => pattern));
}

/** Takes the channel off each group that is nowhere else, so that it keeps its plain name. */
function withPlainNames(listed: readonly ListedCrd[]): ListedCrd[] {
  return [
    ...groupBy(listed, ({ group, builtIn }) => groupIdOf({ group, builtIn })).values(),
  ].flatMap((crds) => {
    const isInOneSet = crds.every(({ channel }) => channel === crds[0]?.channel);
    return isInOneSet ? crds.map((crd) => ({ ...crd, channel: undefined })) : crds;
  });
}

function lockCrd(found: FoundCrd, text: string, warn: Warn): LockedCrd {
  const crd = toCrd(found, warn);
  const { group, names, versions, conversion } = crd.spec;
  const served = versions.filter((version) => version.served).map(({ name }) => name);
  // The names are slices of the file's text, and would keep all of it in memory.
  return structuredClone({
    file: found.place.file,
    digest: digestOf(text),
    group,
    ...(isBuiltInCrd(crd) && { builtIn: true }),
    kind: names.kind,
    plural: names.plural,
    shortNames: [...(names.shortNames ?? [])],
    versions: served.sort(byPriority),
    ...(conversion && { conversion: conversion.strategy }),
  });
}
