// Writes to the registry go through pnpm, which knows tokens, second factors, trusted publishing and provenance.

import { Problem } from "../../base/problem.js";
import { complaintOf } from "../../base/process.js";
import { isTransientStatus } from "../../base/retry.js";
import { runPnpm } from "../../checkout/turbo/index.js";

import { type Registry, registryBusy } from "./registry.js";

/** How to write to a registry. */
export interface Writer {
  readonly root: string;
  readonly scope: string;
  readonly registry: Registry;
  readonly provenance?: boolean;
  /** Lets pnpm ask for a second factor at the terminal. */
  readonly interactive?: boolean;
}

/** Publishes a folder, once. `id` is its `name@version`. */
export async function publishFolder(writer: Writer, id: string, folder: string): Promise<void> {
  // Another scope may be a company's own, so there npm's `access` setting decides.
  const access = writer.scope === "@crds" ? ["--access", "public"] : [];
  const provenance = writer.provenance ? ["--provenance"] : [];
  await write(writer, id, [
    "publish",
    folder,
    "--no-git-checks",
    "--ignore-scripts",
    ...access,
    ...provenance,
  ]);
}

/** Deprecates every version of a package, once. */
export async function deprecate(writer: Writer, name: string): Promise<void> {
  await write(writer, name, [
    "deprecate",
    name,
    "Its CRDs are no longer in the catalog, so it gets no more updates.",
  ]);
}

async function write(
  { root, scope, registry, interactive }: Writer,
  place: string,
  args: string[],
): Promise<void> {
  // A scope's own registry in .npmrc would win over `--registry`. Retries are ours, as they span packages.
  const flags = [
    `--registry=${registry.url}`,
    `--config.${scope}:registry=${registry.url}`,
    "--config.fetch-retries=0",
  ];
  const { ok, stdout, stderr } = await runPnpm([...args, ...flags], { cwd: root, interactive });
  if (ok) return;

  const output = (stderr || stdout.toString()).replace(/\n\s*[│×]/g, " ");
  const complaint = complaintOf(output, registry.credentials ? [registry.credentials.token] : []);
  const reason = `pnpm ${args[0]} failed${complaint && `: ${complaint}`}`;
  const status = /(?<=status |: )\d{3}(?= [A-Z<])/.exec(complaint)?.[0];
  // With no status, the connection broke, or the terminal got the message.
  if (!status || isTransientStatus(Number(status))) throw registryBusy(place, reason);
  throw new Problem(place, reason, "Check that you may publish it, and run the release again.");
}
