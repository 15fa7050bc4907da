// npm installs client-node 2 on any version of Node, and on an old one it crashes on import without
// saying why. This module is imported just before it, to give a clear error. Bundlers drop it,
// because the package declares no side effects.
import { createRequire } from "node:module";
import { ClientError } from "../errors.js";

const { version }: { version: string } = createRequire(import.meta.url)(
  "@kubernetes/client-node/package.json",
);
const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);

const isOldNode = major < 22 || (major === 22 && minor < 19);

if (version.startsWith("2.") && isOldNode) {
  const cause = `@kubernetes/client-node ${version} needs Node 22.19`;
  const remedy = "upgrade Node, or run `npm i @kubernetes/client-node@1`";
  throw new ClientError(`${cause}, and this is ${process.version}: ${remedy}.`);
}
