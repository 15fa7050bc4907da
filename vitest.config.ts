import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const source = (path: string): string =>
  fileURLToPath(new URL(`packages/${path}.ts`, import.meta.url));
const minutes = 60_000;
const tests = (suffix: string): string[] =>
  ["test", "tools/test", "packages/{core,validate,client}/test"].map(
    (folder) => `${folder}/**/*${suffix}`,
  );

export default defineConfig({
  resolve: {
    alias: {
      "@crds/core": source("core/src/index"),
      "@crds/validate/crd": source("validate/src/crd"),
      "@crds/validate/shape": source("validate/src/shape"),
      "@crds/validate": source("validate/src/index"),
      "@crds/client": source("client/src/index"),
    },
  },
  test: {
    env: { TURBO_TELEMETRY_DISABLED: "1", DO_NOT_TRACK: "1" },
    maxWorkers: "100%",
    testTimeout: 5 * minutes,
    hookTimeout: 5 * minutes,
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: tests(".test.ts"),
          exclude: ["**/*.{catalog,cluster}.test.ts"],
        },
      },
      {
        extends: true,
        test: {
          name: "catalog",
          include: tests(".catalog.test.ts"),
          fileParallelism: false,
          testTimeout: 30 * minutes,
          hookTimeout: 30 * minutes,
        },
      },
      { extends: true, test: { name: "cluster", include: tests(".cluster.test.ts") } },
    ],
  },
});
