import { order } from "../compare.js";
import { fail, Tagged } from "../values.js";
import type { Library } from "./index.js";
import { scanned } from "./strings.js";

interface Version {
  readonly numbers: readonly [major: bigint, minor: bigint, patch: bigint];
  readonly prerelease: readonly (bigint | string)[];
}

function toNumber(digits: string): bigint | undefined {
  return /^(0|[1-9]\d{0,19})$/.test(digits) && BigInt(digits) < 2n ** 64n
    ? BigInt(digits)
    : undefined;
}

function parse(text: string, normalize = false): Version | undefined {
  const match = /^(\d+)\.(\d+)\.(\d+)(?:-([-.a-z\d]+))?(?:\+([-.a-z\d]+))?$/i.exec(
    normalize ? normalized(scanned(text)) : scanned(text),
  );
  if (!match) return undefined;
  const [major, minor, patch] = match.slice(1, 4).map(toNumber);
  const prerelease =
    match[4]?.split(".").map((part) => (/^\d*$/.test(part) ? toNumber(part) : part)) ?? [];
  if (
    major === undefined ||
    minor === undefined ||
    patch === undefined ||
    match[5]?.split(".").includes("")
  )
    return undefined;
  return prerelease.every((part) => part !== undefined)
    ? { numbers: [major, minor, patch], prerelease }
    : undefined;
}

/** Drops a leading `v` and leading zeros, and fills in a missing minor or patch. */
function normalized(text: string): string {
  const [major = "", minor = "0", patch = "0", ...rest] = text.replace(/^v/, "").split(".");
  const trimmed = [major, minor, patch].map((part) =>
    part.length > 1 ? part.replace(/^0+/, "").replace(/^(?!\d)/, "0") : part,
  );
  return [...trimmed, ...rest].join(".");
}

function compare(a: Version, b: Version): number {
  const byNumbers = a.numbers
    .map((number, at) => order(number, b.numbers[at] as bigint))
    .find(Boolean);
  // A release comes after its prereleases.
  if (byNumbers || !a.prerelease.length || !b.prerelease.length)
    return byNumbers ?? order(b.prerelease.length, a.prerelease.length);
  const byParts = a.prerelease.slice(0, b.prerelease.length).map((part, at) => {
    const other = b.prerelease[at] as bigint | string;
    return typeof part === typeof other ? order(part, other) : typeof part === "bigint" ? -1 : 1;
  });
  return byParts.find(Boolean) ?? order(a.prerelease.length, b.prerelease.length);
}

function semver(text: string, normalize?: boolean): Tagged<Version> {
  const version = parse(text, normalize) ?? fail(`"${text}" is not a semantic version`);
  return new Tagged("semver", version, [...version.numbers, ...version.prerelease].join());
}

const isSemver = (text: string, normalize?: boolean): boolean =>
  parse(text, normalize) !== undefined;

/** Kubernetes' semver library. */
export const versions: Library = {
  "isSemver(string)": isSemver,
  "isSemver(string, bool)": isSemver,
  "semver(string)": semver,
  "semver(string, bool)": semver,
  ".major(semver)": ({ numbers }: Version) => numbers[0],
  ".minor(semver)": ({ numbers }: Version) => numbers[1],
  ".patch(semver)": ({ numbers }: Version) => numbers[2],
  ".isGreaterThan(semver, semver)": (a: Version, b: Version) => compare(a, b) > 0,
  ".isLessThan(semver, semver)": (a: Version, b: Version) => compare(a, b) < 0,
  ".compareTo(semver, semver)": (a: Version, b: Version) => BigInt(compare(a, b)),
};
