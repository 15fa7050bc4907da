import { expect, test } from "vitest";
import { crds, scratch, succeed, writeFiles } from "../../../test/support/run.js";
import { makeWorkspace } from "../../../test/support/workspace.js";
import { crdYaml } from "./fixture.js";

test("a source that has no lock yet stops no command", { timeout: 300_000 }, async () => {
  const cwd = await makeWorkspace({
    "catalog/sources/acme/own.yaml": 'path: catalog/own\npaths: ["*.yaml"]\nlicense: MIT\n',
    "catalog/own/a.yaml": crdYaml(),
  });
  // The mirror is empty, so any attempt to fetch the source fails.
  const env = { CRDS_GIT_MIRROR: scratch() };
  const expectToPass = async (...args) => {
    const { status, stderr } = await crds(args, { cwd, env });
    expect(status, stderr).toBe(0);
  };
  await expectToPass("refresh");
  writeFiles(cwd, {
    "catalog/sources/acme/new.yaml":
      "git: https://github.com/acme/new\ntags: v*\npaths: [crds.yaml]\nlicense: MIT\n",
  });
  await succeed("git", ["add", "--all"], { cwd });
  await succeed("git", ["commit", "--quiet", "--message=Change"], { cwd });

  await expectToPass("sync");
  await expectToPass("check");
  await expectToPass("release", "--version-only");
  await expectToPass("site", "--out", scratch());
});
