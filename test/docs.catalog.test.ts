import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { loadCatalog } from "../tools/src/checkout/catalog/index.js";
import { buildGroups } from "../tools/src/checkout/turbo/build.js";
import { codeBlocks, emptyProject, linkedProject } from "./support/project.js";
import { root, succeed, writeFiles } from "./support/run.js";
import { typeErrors } from "./support/typescript.js";

const pages = (
  await succeed("git", ["ls-files", "*.md", ":!packages/generated", ":!test", ":!.changeset"])
)
  .trim()
  .split("\n")
  .map((path) => ({ path, text: readFileSync(join(root, path), "utf8") }));

/** Only the manual uses these, and they are too large for every clone to install. */
const peers = { "@pulumi/kubernetes": "~4.34.2", "kubernetes-fluent-client": "~3.11.6" };

test("the code in the manual compiles", async () => {
  const cwd = await emptyProject({ "package.json": JSON.stringify({ dependencies: peers }) });
  await succeed("npm", ["install", "--ignore-scripts", "--no-audit"], { cwd });
  const { packages } = await buildGroups(loadCatalog(root), [
    "argoproj.io",
    "cert-manager.io",
    "kubernetes",
  ]);
  const project = linkedProject(
    Object.fromEntries([
      ...packages.map(({ name, folder }) => [name, `packages/generated/${folder}`]),
      ...Object.keys(peers).map((name) => [name, join(cwd, "node_modules", name)]),
      ...["core", "validate", "client"].map((name) => [`@crds/${name}`, `packages/${name}`]),
      ...["@kubernetes/client-node", "@types/node", "cdk8s", "yaml"].map((name) => [
        name,
        `node_modules/${name}`,
      ]),
    ]),
  );
  const blocks = pages.flatMap(({ path, text }) =>
    codeBlocks(text).map((code, n) => [`${path}.${n + 1}.ts`, code]),
  );
  expect(blocks.length).toBeGreaterThan(10);
  writeFiles(project, Object.fromEntries(blocks));
  const compilerOptions = { types: ["node"], lib: ["es2023"], skipLibCheck: true };
  expect(await typeErrors(project, { compilerOptions })).toEqual([]);
});

test("the manual's links lead somewhere", () => {
  const links = pages.flatMap(({ path, text }) =>
    [...text.matchAll(/\]\((?!https?:|#)([^)#\s]+)/g)].map(([, target]) =>
      join(dirname(path), target),
    ),
  );
  expect(links).toContain("docs/packages.md");
  expect(links.filter((link) => !existsSync(join(root, link)))).toEqual([]);
});
