// Writes to a registry through pnpm, which already handles tokens, second factors, trusted
// publishing and provenance.

import { rmSync } from "node:fs";
import { join } from "node:path";
import { writeAtomically } from "../../base/files.js";
import { complaintOf } from "../../base/process.js";
import { isTransientStatus } from "../../base/retry.js";
import { runPnpm } from "../../checkout/turbo/index.js";
import { fetchPackument, type Registry, registryBusy } from "./remote.js";
import { deprecationMessage, holdingOf, Refusal, type Target } from "./target.js";

/** How to write to a registry. */
export interface Writer {
  readonly root: string;
  readonly scope: string;
  readonly registry: Registry;
  readonly trusted?: boolean;
  readonly provenance?: boolean;
  /** Lets pnpm ask for a second factor at the terminal. */
  readonly interactive?: boolean;
}

/** Makes the target for a registry. */
export function registryTarget(writer: Writer): Target {
  const { root, scope, registry, provenance, interactive } = writer;
  const write = (place: string, args: string[]): Promise<void> =>
    registry.retry(() => writeOnce(writer, place, args));
  const publishFlags = [
    "--no-git-checks",
    "--ignore-scripts",
    // Only @crds is always public. Another scope may be private, so npm's `access` setting decides.
    ...(scope === "@crds" ? ["--access", "public"] : []),
    ...(provenance ? ["--provenance"] : []),
  ];
  return {
    concurrency: interactive ? 1 : 4,
    lookUp: async (name) => holdingOf(await fetchPackument(registry, name)),
    async publish({ name, version }, tarball) {
      const file = join(root, ".cache/release/tarballs", `${name}.tgz`);
      writeAtomically(file, tarball);
      try {
        await write(`${name}@${version}`, ["publish", file, ...publishFlags]);
      } finally {
        rmSync(file, { force: true });
      }
    },
    async setTags(name, tags) {
      for (const [tag, version] of Object.entries(tags)) {
        await write(`${name}@${tag}`, ["dist-tag", "add", `${name}@${version}`, tag]);
      }
    },
    deprecate: (name) => write(name, ["deprecate", name, deprecationMessage]),
  };
}

async function writeOnce(
  { root, scope, registry, trusted, interactive }: Writer,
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
  if (interactive) throw new Refusal(place, reason, "See what it printed, and run this again.");

  const status = Number(/(?<=status |: )\d{3}(?= [A-Z<])/.exec(complaint)?.[0]);
  // No status means that the connection broke.
  if (!status || isTransientStatus(status)) throw registryBusy(place, reason);
  // A bare 404 is all that npm says when it does not trust a workflow.
  const remedy =
    trusted && status === 404
      ? "If npm's trust in the workflow has expired, run `crds release --trust-again`."
      : "Check that you may publish it, and run the release again.";
  throw new Refusal(place, reason, remedy, status);
}
