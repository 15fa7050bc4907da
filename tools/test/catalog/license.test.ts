import { expect, test } from "vitest";
import { mitLicense } from "../../../test/support/git.js";
import { checkLicense, identifyLicense } from "../../src/checkout/catalog/index.js";

const apache = "Apache License\n   Version 2.0, January 2004\n";
const bsd =
  "Redistribution and use in source and binary forms, with or without modification, are permitted.";
const gpl =
  "GNU GENERAL PUBLIC LICENSE\r\nVersion 3, 29 June 2007\r\nSee the GNU Affero General Public License.";

test.each([
  ["MIT", mitLicense],
  ["Apache-2.0", `# Copyright Example\n\n${apache}`],
  ["Apache-2.0", `${apache}\nSome bundled code:\n${mitLicense}`],
  ["BSD-2-Clause", bsd],
  ["BSD-3-Clause", `${bsd} The name may not be used to endorse or promote products.`],
  ["GPL-3.0-only", gpl],
  [
    "MPL-2.0",
    "Mozilla Public License, version 2.0\n1. Definitions\nThe GNU General Public License, Version 2.0",
  ],
  ["BUSL-1.1", "Change License: Apache License, Version 2.0\n\nBusiness Source License 1.1"],
  ["LicenseRef-Commons-Clause", `${apache}\n"Commons Clause" License Condition v1.0`],
  [undefined, "Some files are under the MIT license, and some under ours."],
])("a licence is known as %s by its own words, not by those that it names (%#)", (id, text) => {
  expect(identifyLicense(text)).toBe(id);
});

const check = (license, files, keys = {}) =>
  checkLicense(
    { license, placeOf: () => "source", ...keys },
    new Map(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])),
  );

test("the stated licence must be the one in the file", () => {
  expect(() => check("MIT", { LICENSE: mitLicense, NOTICE: gpl })).not.toThrow();
  expect(() => check("GPL-3.0-or-later", { COPYING: gpl })).not.toThrow();
  expect(() => check("LicenseRef-Own", { LICENSE: "Ours." })).not.toThrow();
  expect(() => check("MIT", { LICENSE: apache })).toThrow(
    "in LICENSE is Apache-2.0, where the source says MIT",
  );
  expect(() => check("MIT", { LICENSE: "Ours." })).toThrow("is not a known one");
  expect(() => check("LicenseRef-Own", { LICENSE: mitLicense })).toThrow("set `license` to MIT");
});

test("only a private source may have no licence text", () => {
  expect(() => check("MIT", { NOTICE: mitLicense })).toThrow("there is no licence file");
  expect(() => check("MIT", {}, { private: true })).not.toThrow();
  expect(() => check("MIT", {}, { private: true, licenseFiles: ["TERMS"] })).toThrow(
    "there is no TERMS",
  );
});
