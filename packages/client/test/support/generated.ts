// Generates the code that the tests import, into a folder that git ignores, where the compiler
// finds its types too.
import { join } from "node:path";
import { root, succeed } from "../../../../test/support/run.js";

const cases = [
  "cluster-scope",
  "list-kind",
  "list-kind-conflict",
  "schemaless",
  "status-without-subresource",
  "subresource-without-status",
  "v1beta1-top-level-validation",
  "versions-incompatible",
  "versions-served-deprecated",
];
const here = join(root, "packages/client/test/support");
const inputs = [
  join(here, "crds.yaml"),
  ...cases.map((name) => join(root, "test/cases", name, "crd.yaml")),
];
await succeed(process.execPath, [
  "tools/bin/crds.js",
  "generate",
  ...inputs,
  "--manifests",
  "--out",
  join(here, ".cache"),
]);

// A static import would be resolved before the files exist.
export const generated = await import("./modules.js");
