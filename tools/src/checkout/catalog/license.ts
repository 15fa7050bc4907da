import { Problem } from "../../base/problem.js";
import { decodeText } from "../../base/text.js";
import { isNotice } from "../../stages/plan/index.js";
import type { Files } from "../fetch/index.js";
import type { Source } from "./source.js";

// Each licence is recognised by words of its own text, in lower case with no punctuation. Its name
// alone would mislead: MPL names the GPL, and BUSL names the licence that it turns into.
type Signatures = Readonly<Record<string, RegExp>>;

/** These apply wherever they are in the file, even as a rider under a permissive licence. */
const restrictive: Signatures = {
  "LicenseRef-Commons-Clause": /commons clause license condition/,
  "LicenseRef-Functional-Source": /functional source license version/,
  "LicenseRef-PolyForm": /polyform [a-z ]{1,30} license 1 0 0/,
  "BUSL-1.1": /business source license 1 1|business source license is a trademark/,
  "Elastic-2.0": /elastic license 2 0/,
  "SSPL-1.0": /server side public license version 1/,
  "AGPL-3.0-only": /gnu affero general public license version 3 19 november 2007/,
  "LGPL-3.0-only": /gnu lesser general public license version 3 29 june 2007/,
  "LGPL-2.1-only": /gnu lesser general public license version 2 1 february 1999/,
  "GPL-3.0-only": /gnu general public license version 3 29 june 2007/,
  "GPL-2.0-only": /gnu general public license version 2 june 1991/,
  "EPL-2.0": /eclipse public license v 2 0/,
  "MPL-2.0":
    /mozilla public license version 2 0 1 definitions|subject to the terms of the mozilla public license v 2 0/,
};

/** The first of these in a file counts, since bundled code's terms often follow the project's. */
const permissive: Signatures = {
  "Apache-2.0": /apache license version 2 0 (january 2004|the license you may not use)/,
  MIT: /permission is hereby granted free of charge to any person obtaining a copy .{0,100} without restriction/,
  "BSD-4-Clause":
    /redistribution and use in source and binary forms .{0,700} all advertising materials/,
  "BSD-3-Clause": /redistribution and use in source and binary forms .{0,800} endorse or promote/,
  "BSD-2-Clause": /redistribution and use in source and binary forms/,
  ISC: /distribute this software for any purpose with or without fee is hereby granted provided that/,
  Unlicense: /this is free and unencumbered software released into the public domain/,
  "CC0-1.0": /cc0 1 0 universal/,
};

/** Returns the identifier of the licence in a text, if it is a known one. */
export function identifyLicense(text: string): string | undefined {
  const words = text.toLowerCase().replace(/[^a-z\d]+/g, " ");
  const found = (signatures: Signatures): { id: string; at: number }[] =>
    Object.entries(signatures)
      .map(([id, signature]) => ({ id, at: words.search(signature) }))
      .filter(({ at }) => at !== -1);
  return (found(restrictive)[0] ?? found(permissive).sort((a, b) => a.at - b.at)[0])?.id;
}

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

/** Throws unless the files hold the licence that the source states. Its wording may change. */
export function checkLicense(source: Source, files: Files): void {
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
  if (!text) {
    if (source.private) return;
    const remedy =
      "Name it under `licenseFiles`. " +
      "If there is none, nothing may be published: set `private: true`.";
    throw new Problem(place, "there is no licence file", remedy);
  }

  const found = identifyLicense(text);
  // A GNU licence's own text does not say whether later versions apply.
  const stated = source.license.replace(/(GPL-[\d.]+)(-or-later)?$/, "$1-only");
  const isRecognisable = Object.hasOwn({ ...restrictive, ...permissive }, stated);
  if (found === stated || (!found && !isRecognisable)) return;
  const paths = [...files.keys()].filter((path) => !isNotice(path)).join(" and ");
  const reason =
    `the licence in ${paths} is ${found ?? "not a known one"}, ` +
    `where the source says ${source.license}`;
  throw new Problem(
    place,
    reason,
    `Read it, and if it stands, set \`license\` to ${found ?? "LicenseRef-<name>"}.`,
  );
}
