import { createRequire } from "node:module";
import { KubeConfig } from "@kubernetes/client-node";
import { expect, test } from "vitest";

// .ci/client-node-2 sets both, so that its run cannot pass on the versions of the ordinary one.
const { CRDS_EXPECT_NODE, CRDS_EXPECT_CLIENT_NODE = "1" } = process.env;
const { version } = createRequire(import.meta.url)("@kubernetes/client-node/package.json");

test(`these tests run on Node ${process.versions.node} with client-node ${version}`, () => {
  expect(version.split(".")[0]).toBe(CRDS_EXPECT_CLIENT_NODE);
  // The code that was loaded, and not only its manifest: 2.0 removed this method.
  expect("applyToFetchOptions" in KubeConfig.prototype).toBe(CRDS_EXPECT_CLIENT_NODE === "1");
  if (CRDS_EXPECT_NODE) expect(process.versions.node.split(".")[0]).toBe(CRDS_EXPECT_NODE);
});
