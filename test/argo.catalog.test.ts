import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { beforeAll, expect, test } from "vitest";
import { loadCatalog } from "../tools/src/checkout/catalog/index.js";
import { buildGroups } from "../tools/src/checkout/turbo/build.js";
import { emptyProject, pack } from "./support/project.js";
import { root, succeed } from "./support/run.js";
import { compilers, typeErrors } from "./support/typescript.js";

const program = `
import { Rollout } from "@crds/argoproj-io";
import { crds } from "@crds/argoproj-io/crds";
import { Application, type ApplicationList, type ApplicationSpec, type ApplicationStatus } from "@crds/argoproj-io/v1alpha1";
import { ApplicationSchema, schemas } from "@crds/argoproj-io/v1alpha1/schemas";
import { resources } from "@crds/argoproj-io-v1alpha1";
import { type Field, type ListOf, manifest } from "@crds/core";

const helm: Field<Application, "spec.source.helm"> = { releaseName: "web" };
const spec: ApplicationSpec = { project: "default", destination: {}, source: { repoURL: "https://example.com", helm } };
const status: ApplicationStatus = { health: { status: "Healthy" } };
const app: Application = manifest(Application, { metadata: { name: "web" }, spec, status });
const mode: "inline" = Application.status;
export const same = (list: ListOf<typeof Application>): ApplicationList => list;

console.log(app.status?.health?.status, mode, Rollout.status, resources.Application === Application);
console.log(schemas.Application === ApplicationSchema, crds.some(({ spec }) => spec.names.kind === "Application"));
`;

let project: string;
let tarballs: string[];

beforeAll(async () => {
  const { packages } = await buildGroups(loadCatalog(root), ["argoproj.io"]);
  tarballs = await pack(["@crds/core", ...packages.map(({ name }) => name)]);
  project = await emptyProject({ "main.ts": program });
  await succeed("npm", ["install", ...tarballs], { cwd: project });
});

test.each(compilers)(
  "a program on the packed package compiles with %s, and runs",
  async (compiler) => {
    const bundler = { module: "esnext", moduleResolution: "bundler" };
    expect(
      await typeErrors(project, {
        compiler,
        compilerOptions: { ...bundler, lib: ["es2022", "dom"] },
      }),
    ).toEqual([]);
    expect(
      await typeErrors(project, {
        compiler,
        compilerOptions: { noEmit: false, lib: ["es2022", "dom"] },
      }),
    ).toEqual([]);
    expect(await succeed("node", ["main.js"], { cwd: project })).toBe(
      "Healthy inline subresource true\ntrue true\n",
    );
  },
);

test("publint and attw pass, for the libraries too", async () => {
  for (const tarball of [...tarballs, ...(await pack(["@crds/validate", "@crds/client"]))]) {
    expect(await succeed("node_modules/.bin/publint", ["run", tarball, "--strict"])).toContain(
      "All good",
    );
    await succeed("node_modules/.bin/attw", [
      tarball,
      "--profile",
      "esm-only",
      "--no-definitely-typed",
    ]);
  }
});

test("the install holds the group and core, in at most 4 MB", () => {
  const modules = join(project, "node_modules");
  expect(readdirSync(modules).filter((name) => !name.startsWith("."))).toEqual(["@crds"]);
  expect(
    readdirSync(join(modules, "@crds")).filter((name) => !name.startsWith("argoproj-io")),
  ).toEqual(["core"]);
  const sizes = readdirSync(modules, { recursive: true }).map(
    (path) => statSync(join(modules, path)).size,
  );
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(4e6);
});

test("a bundle with one descriptor is at most 2 KB", () => {
  const contents = 'import { Application } from "@crds/argoproj-io"; console.log(Application);';
  const [bundle] = buildSync({
    stdin: { contents, resolveDir: project },
    bundle: true,
    minify: true,
    write: false,
  }).outputFiles;
  expect(bundle.text).toContain('"applications"');
  expect(bundle.contents.length).toBeLessThanOrEqual(2000);
});
