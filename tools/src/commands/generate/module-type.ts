import { dirname, join, resolve } from "node:path";
import { readJson } from "../../base/files.js";
import type { JsonObject } from "../../base/json.js";

/** A module format, as the `type` of a `package.json` names it. */
export type ModuleType = "module" | "commonjs";

/**
 * The format for code in a folder: that of the nearest `package.json`, or ESM outside any project.
 * One without a `type` means CommonJS to Node, but bundled projects often have none. So there, a
 * folder keeps the format in which it was last written.
 */
export function moduleTypeFor(out: string, lastType: ModuleType | undefined): ModuleType {
  const manifest = nearestManifest(resolve(out));
  if (manifest?.type === "module" || manifest?.type === "commonjs") return manifest.type;
  return lastType ?? (manifest ? "commonjs" : "module");
}

function nearestManifest(folder: string): JsonObject | undefined {
  const remedy = 'Mend it: its "type" decides between ESM and CommonJS.';
  const manifest = readJson(join(folder, "package.json"), remedy);
  return manifest ?? (dirname(folder) === folder ? undefined : nearestManifest(dirname(folder)));
}
