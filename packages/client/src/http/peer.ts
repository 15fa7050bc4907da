// npm installs client-node 2 on any Node, and on an older one it crashes as it loads, with no hint why. This module
// runs just before it. Bundlers leave it out, as the package declares no side effects.
import { createRequire } from "node:module";
import { ClientError } from "../errors.js";

const { version }: { version: string } = createRequire(import.meta.url)(
  "@kubernetes/client-node/package.json",
);
const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);

if (version.startsWith("2.") && (major < 22 || (major === 22 && minor < 19))) {
  const remedy = "upgrade Node, or run `npm i @kubernetes/client-node@1`.";
  throw new ClientError(
    `@kubernetes/client-node ${version} needs Node 22.19, and this is ${process.version}: ${remedy}`,
  );
}
