import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { ignoreWarnings } from "../../tools/src/base/problem.js";
import { findCrds, toCrd } from "../../tools/src/stages/read/index.js";

const folder = fileURLToPath(new URL("../cases", import.meta.url));

/** The recorded cases; see the README beside them. */
export const cases = readdirSync(folder, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => ({
    name,
    file: join(folder, name, "crd.yaml"),
    objects: JSON.parse(readFileSync(join(folder, name, "objects.json"), "utf8")),
    server: JSON.parse(readFileSync(join(folder, name, "server.json"), "utf8")),
  }));

/** The CRDs of a file, as the pipeline reads them. */
export function readCrdFile(file: string) {
  return [...findCrds(readFileSync(file), file)].map((found) => toCrd(found, ignoreWarnings));
}
