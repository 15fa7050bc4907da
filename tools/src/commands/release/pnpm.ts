// Writes to the registry through pnpm, which already handles tokens, second factors, trusted
// publishing and provenance.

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

/** Makes one attempt to publish a folder. `id` is its `name@version`. */
export async function publishFolder(writer: Writer, id: string, folder: string): Promise<void> {
  // Only @crds is always public. Another scope may be private, so npm's `access` setting decides.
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

/** Makes one attempt to deprecate every version of a package. */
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
  // The scope's registry is set too, because one in .npmrc would win over `--registry`. pnpm's
  // retries are off, because ours span all the packages.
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
  // No status means that the connection broke, or that pnpm wrote straight to the terminal.
  if (!status || isTransientStatus(Number(status))) throw registryBusy(place, reason);
  throw new Problem(place, reason, "Check that you may publish it, and run the release again.");
}
