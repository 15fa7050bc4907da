import { type LoadOptions, loadAll } from "js-yaml";
import { withTrailingColons } from "./colons.js";
import { limits } from "./limits.js";
import { kubectlSchema } from "./scalars.js";

/** Runs js-yaml with kubectl's scalars. `<<` keys are not yet applied. */
export function loadYaml(text: string, listener?: LoadOptions["listener"]): unknown[] {
  // The `%YAML` directive of the next document ends up at the foot of this one.
  const own = text.includes("%YAML") ? text.replace(/^%YAML .*\s*$(?![^\s])/m, "") : text;
  const options = { schema: kubectlSchema, json: true, maxDepth: limits.depth, listener };
  return withTrailingColons(own, (masked) => loadAll(masked, null, options));
}
