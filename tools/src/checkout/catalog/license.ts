import { digestOf } from "../../base/digest.js";
import { Problem } from "../../base/problem.js";
import { decodeText } from "../../base/text.js";
import { isNotice } from "../../stages/plan/index.js";
import type { Files } from "../fetch/index.js";
import { identifyLicense, openLicensesIn, sortOfLicense } from "./license-text.js";
import type { Lock } from "./lock.js";
import { isPrivate, type Settings } from "./settings.js";
import type { Source } from "./source.js";

/** Makes a test for whether a path is one of a source's licence and notice files. */
export function licenseMatcher({
  licenseFiles,
}: Pick<Source, "licenseFiles">): (path: string) => boolean {
  const usual = licenseFiles
    ? /^NOTICE(\.md|\.txt)?$/i
    : /^(LICEN[CS]E|COPYING|NOTICE)(\.md|\.txt)?$/i;
  return (path) => usual.test(path) || (licenseFiles?.includes(path) ?? false);
}

/** Joins the licence files' texts. Notices are left out, as they quote other projects' licences. */
export function licenseTextOf(files: Files): string {
  return [...files]
    .flatMap(([path, bytes]) => (isNotice(path) ? [] : [decodeText(bytes)]))
    .join("\n");
}

/**
 * Throws if a source would be published under a licence that its files do not plainly hold. A
 * stricter statement than the files need is always accepted.
 * @param lock The present lock. Texts that it has under the same licence were accepted before.
 */
export function checkLicense(source: Source, files: Files, settings: Settings, lock?: Lock): void {
  const missing = source.licenseFiles?.find((path) => !files.has(path));
  if (missing) {
    throw new Problem(
      source.placeOf(["licenseFiles"]),
      `there is no ${missing}`,
      "Correct the path.",
    );
  }

  const place = source.placeOf(["license"]);
  const text = licenseTextOf(files);
  // A catalog that publishes an in-house licence has no outsider's terms to ship.
  const isInHouse =
    /^(LicenseRef-|UNLICENSED$)/.test(source.license) && !isPrivate(source, settings);
  if (!text && !source.private && !isInHouse) {
    const remedy =
      "Name it under `licenseFiles`. " +
      "If there is none, nothing may be published: set `private: true`.";
    throw new Problem(place, "there is no licence file", remedy);
  }

  const found = identifyLicense(text);
  // A GNU licence's own text does not say whether later versions apply.
  const stated = source.license.replace(/(GPL-[\d.]+)(-or-later)?$/, "$1-only");
  if (isPrivate(source, settings) || found === stated || isStricter(stated, found)) return;

  const paths = [...files.keys()].filter((path) => !isNotice(path)).join(" and ");
  if (!found && openLicensesIn(text).includes(stated)) {
    if (source.licenseReason || wasAccepted(source, files, lock)) return;
    const remedy =
      `Read it. If the CRDs are under ${stated}, say why in \`licenseReason\`; ` +
      "if not, set `license` to LicenseRef-<name>.";
    throw new Problem(place, `there is more in ${paths} than the text of ${stated}`, remedy);
  }
  const reason =
    `the licence in ${paths} is ${found ?? "not a known one"}, ` +
    `where the source says ${source.license}`;
  throw new Problem(
    place,
    reason,
    `Read it, and if it stands, set \`license\` to ${found ?? "LicenseRef-<name>"}.`,
  );
}

/** Any other terms are stricter than an open licence, and unknown ones suit an unknown text. */
function isStricter(stated: string, found: string | undefined): boolean {
  if (!found) return sortOfLicense(stated) === undefined;
  return sortOfLicense(found) === "open" && sortOfLicense(stated) !== "open";
}

function wasAccepted(source: Source, files: Files, lock: Lock | undefined): boolean {
  // The licence of a private source was never checked.
  if (lock?.license !== source.license || lock.stated.private) return false;
  return [...files].every(
    ([path, bytes]) => isNotice(path) || lock.licenseFiles[path] === digestOf(bytes),
  );
}
