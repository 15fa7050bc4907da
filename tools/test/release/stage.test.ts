import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root, scratch } from "../../../test/support/run.js";
import { stage } from "../../src/commands/release/stage.js";

const stamps = {
  versions: new Map([["@crds/core", "1.2.3"]]),
  digests: new Map(),
  repository: "git+https://example.com/a.git",
};

function staged(folder: string, changes = {}) {
  const checkout = scratch({ [`${folder}/dist/index.js`]: "", [`${folder}/src/index.ts`]: "" });
  cpSync(join(root, "LICENSE"), join(checkout, "LICENSE"));
  const manifest = {
    ...JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8")),
    ...changes,
  };
  const copy = stage(checkout, { name: manifest.name, folder, manifest, isPublic: true }, stamps);
  return {
    files: readdirSync(copy).sort(),
    manifest: JSON.parse(readFileSync(join(copy, "package.json"), "utf8")),
  };
}

test.each(["tools", "packages/client"])(
  "%s ships its build and the licence, and nothing of the workspace",
  (folder) => {
    const { files, manifest } = staged(folder);
    expect(files).toEqual(["LICENSE", "dist", "package.json"]);
    expect(JSON.stringify(manifest)).not.toMatch(/devDependencies|workspace:/);
    expect(manifest.repository).toEqual({ type: "git", url: stamps.repository, directory: folder });
  },
);

test.each([
  ["workspace:*", "1.2.3"],
  ["workspace:^", "^1.2.3"],
  ["workspace:^1.0.0", "^1.0.0"],
  ["~1.1.0", "~1.1.0"],
])("the range %s is published as %s", (range, published) => {
  const { manifest } = staged("packages/client", { dependencies: { "@crds/core": range } });
  expect(manifest.dependencies).toEqual({ "@crds/core": published });
});
