import { appendFileSync, existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch, writeFiles } from "../../../test/support/run.js";
import { digestOf } from "../../src/base/digest.js";
import { writeSite } from "../../src/commands/site/output.js";

const write = (out, files) => writeSite(out, Object.entries(files));
const listing = (out) => readdirSync(out, { recursive: true }).sort();
const read = (out, path) => readFileSync(join(out, path), "utf8");

test("a second run replaces its own files, and removes those that are no more with their folders", () => {
  const out = scratch({ CNAME: "mine", "kinds/notes.txt": "mine" });
  write(out, { "index.html": "one", "kinds/a/b.html": "b" });
  expect(write(out, { "index.html": "two" })).toEqual({ files: 1, bytes: 3 });
  expect(listing(out)).toEqual([".crds-site", "CNAME", "index.html", "kinds", "kinds/notes.txt"]);
  expect(read(out, "index.html")).toBe("two");
});

test("someone else's file is not overwritten", () => {
  const out = scratch({ "index.html": "mine" });
  expect(() => write(out, { "index.html": "ours" })).toThrow(
    /index.html: crds site did not write this/,
  );
  expect(listing(out)).toEqual(["index.html"]);
  expect(read(out, "index.html")).toBe("mine");
});

test("a file that someone has since edited is neither removed nor overwritten", () => {
  const out = scratch();
  write(out, { "a.html": "a", "b.html": "b" });
  writeFiles(out, { "a.html": "edited", "b.html": "edited" });
  expect(() => write(out, { "b.html": "b" })).toThrow("did not write this");
  write(out, {});
  expect([read(out, "a.html"), read(out, "b.html")]).toEqual(["edited", "edited"]);
});

test("a link is not followed", () => {
  const [out, elsewhere] = [scratch(), scratch({ file: "mine" })];
  symlinkSync(join(elsewhere, "file"), join(out, "index.html"));
  expect(() => write(out, { "index.html": "ours" })).toThrow("did not write this");
  expect(read(elsewhere, "file")).toBe("mine");
});

test("a run that was cut short is finished by the next", () => {
  const out = scratch();
  write(out, { "a.html": "old", "b.html": "old" });
  function* cutShort() {
    yield* Object.entries({ "a.html": "new", "c.html": "new" });
    throw new Error("killed");
  }
  expect(() => writeSite(out, cutShort())).toThrow("killed");
  write(out, { "a.html": "newer", "b.html": "newer" });
  expect(listing(out)).toEqual([".crds-site", "a.html", "b.html"]);
});

test("a record cannot name a file outside the folder", () => {
  const parent = scratch({ "outside.txt": "mine" });
  const out = join(parent, "site");
  write(out, { "a.html": "a" });
  appendFileSync(join(out, ".crds-site"), `${digestOf("mine")} ../outside.txt\n`);
  write(out, {});
  expect(existsSync(join(parent, "outside.txt"))).toBe(true);
});

test("a newer record and a file in the folder's place each get a clear error", () => {
  const out = scratch({ ".crds-site": "crds site, format 2\n" });
  expect(() => write(out, {})).toThrow("Upgrade @crds/tools");
  expect(() => write(join(out, ".crds-site"), {})).toThrow(
    "this is a file, where a folder is needed",
  );
});
