// The packed packages in a project with the settings and tools of `cdk8s init typescript-app`.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { parse } from "yaml";
import { loadCatalog } from "../tools/src/checkout/catalog/index.js";
import { buildGroups } from "../tools/src/checkout/turbo/build.js";
import { emptyProject, pack } from "./support/project.js";
import { crds, root, run, succeed } from "./support/run.js";

const manifest = {
  private: true,
  dependencies: { cdk8s: "^2", constructs: "^10" },
  devDependencies: {
    "@types/jest": "^29",
    "@types/node": "^14",
    jest: "^29",
    "ts-jest": "^29",
    "ts-node": "^10",
    typescript: "5.9.x",
  },
};

const compilerOptions = {
  module: "CommonJS",
  target: "ES2017",
  lib: ["es2016"],
  declaration: true,
  noEmitOnError: true,
  noUnusedLocals: true,
  resolveJsonModule: true,
  strict: true,
};

const main = `
import { Certificate } from "@crds/cert-manager-io";
import { crds } from "@crds/cert-manager-io/crds";
import { Issuer } from "@crds/cert-manager-io/v1";
import { CertificateSchema } from "@crds/cert-manager-io/v1/schemas";
import { manifest } from "@crds/core";
import { validate } from "@crds/validate";
import { checkShape } from "@crds/validate/shape";
import { ApiObject, App, Chart } from "cdk8s";
import { Oven } from "./crds/bakery-example-com";
import { OvenSchema } from "./crds/bakery-example-com/v1/schemas";

export const certificate = manifest(Certificate, {
  metadata: { name: "web", namespace: "web" },
  spec: { secretName: "tls", issuerRef: { name: "ca", kind: Issuer.kind } },
});
export const facts = [
  validate(CertificateSchema, certificate).issues.length,
  validate(CertificateSchema, { ...certificate, metadata: { name: "Web" } }).issues.length,
  typeof checkShape,
  crds.length,
  OvenSchema.descriptor === Oven,
];

// @ts-expect-error: the types are there, and are not any.
manifest(Certificate, { metadata: {}, spek: {} });

const app = new App();
new ApiObject(new Chart(app, "web"), "certificate", certificate);
app.synth();
`;

const mainTest = `import { facts } from "./main";
test("facts", () => expect(facts).toEqual([0, 1, "function", 4, true]));`;

let cwd: string;
let tarballs: string[];
const bin = (name: string, ...args: string[]) =>
  succeed(`node_modules/.bin/${name}`, args, { cwd });

beforeAll(async () => {
  const { packages } = await buildGroups(loadCatalog(root), ["cert-manager.io"]);
  tarballs = await pack(["@crds/core", "@crds/validate", ...packages.map(({ name }) => name)]);
  cwd = await emptyProject({
    "package.json": JSON.stringify(manifest),
    "tsconfig.json": JSON.stringify({ compilerOptions, include: ["**/*.ts"] }),
    "jest.config.js": `module.exports = {
      moduleFileExtensions: ["ts", "tsx", "js", "mjs", "cjs", "jsx", "json", "node"],
      testMatch: ["**/*.test.ts"],
      transform: { "^.+\\\\.tsx?$": "ts-jest" },
    };`,
    "main.ts": main,
    "main.test.ts": mainTest,
  });
  await succeed("npm", ["install", "--no-audit", ...tarballs], { cwd });
  const generated = await crds(["generate", join(root, "catalog/samples"), "-o", "crds"], { cwd });
  expect(generated.status, generated.stderr).toBe(0);
});

test("ts-node synthesizes the chart", async () => {
  await bin("ts-node", "main.ts");
  expect(parse(readFileSync(join(cwd, "dist/web.k8s.yaml"), "utf8"))).toMatchObject({
    apiVersion: "cert-manager.io/v1",
    spec: { issuerRef: { kind: "Issuer" } },
  });
});

test("jest runs the project's test", async () => {
  const { numPassedTests, success } = JSON.parse(await bin("jest", "--json", "--no-cache"));
  expect([success, numPassedTests]).toEqual([true, 1]);
});

test.each(["commonjs", "node16"])("under module: %s it compiles, and runs", async (module) => {
  await bin("tsc", "--module", module);
  const flags = ["--no-experimental-require-module", "-p", "require('./main').facts.join()"];
  expect(await succeed("node", flags, { cwd })).toBe("0,1,function,4,true\n");
});

test("attw finds no problem in any resolution mode", async () => {
  for (const tarball of tarballs) {
    const flags = ["--profile", "strict", "--no-definitely-typed"];
    const { status, stdout } = await run("node_modules/.bin/attw", [tarball, ...flags]);
    expect(status, stdout).toBe(0);
  }
});
