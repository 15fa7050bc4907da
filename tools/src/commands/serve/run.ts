import { once } from "node:events";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { exclusively } from "../../base/exclusive.js";
import { Problem } from "../../base/problem.js";
import { findRoot } from "../../base/workspace.js";
import { loadSettings, npmrcLine, type Settings } from "../../checkout/catalog/index.js";
import { listPackages } from "../../checkout/packages/index.js";
import { previewRelease } from "../release/index.js";
import { publishSite } from "../site/index.js";
import { count, inform, print, showProgress, warn } from "../terminal/index.js";
import { serveFolder } from "./server.js";

const maxNamesShown = 5;

/** Runs `crds serve`, until the process is stopped. */
export async function run(sourcesOrGroups: string[], { port }: { port?: number }): Promise<void> {
  const root = findRoot();
  const settings = loadSettings(root);
  const folder = join(root, ".cache/serve");
  const { server, address } = await serveFolder(join(folder, "site"), port);
  const serve = async (): Promise<void> => {
    const names = await fill(root, folder, address, sourcesOrGroups);
    print(`\nThe site is at ${address}, until you press Ctrl-C. In your own project, run:\n`);
    print(`  npm config set ${npmrcLine(settings.scope, address)} --location=project`);
    print(`  npm i ${[...names.slice(0, maxNamesShown), coreOf(settings)].join(" ")}\n`);
    if (names.length > maxNamesShown) inform(`The site has all ${count(names.length, "group")}.`);
    await once(server, "close");
  };
  // A second one would replace the files that the first is serving.
  await exclusively(folder, "`crds serve`", serve).finally(() => server.close());
}

/** Builds the registry and the site afresh, and returns the names of the group packages. */
async function fill(
  root: string,
  folder: string,
  url: string,
  sourcesOrGroups: readonly string[],
): Promise<string[]> {
  const registry = join(folder, "registry");
  const options = { sourcesOrGroups, registry, warn, progress: showProgress };
  // The tools that this registry serves are to name its address.
  process.env.CRDS_SITE_URL = url;
  rmSync(registry, { recursive: true, force: true });
  const { published, notes, failures } = await previewRelease(root, options);
  for (const note of notes) inform(note);
  for (const failure of failures) warn(failure);

  const names = listPackages(root)
    .filter(({ name, version }) => !version && published.some((id) => id.startsWith(`${name}@`)))
    .map(({ name }) => name);
  if (names.length === 0) {
    const remedy = "Name a public group, or add a source with `crds add`.";
    throw new Problem(sourcesOrGroups.join(", ") || root, "there is no package to serve", remedy);
  }
  await publishSite(root, { ...options, out: join(folder, "site"), url });
  return names;
}

function coreOf({ core }: Settings): string {
  return core ? `@crds/core@npm:${core}` : "@crds/core";
}
