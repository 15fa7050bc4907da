// The two things that run most often, in a clone of the checkout whose catalog has had its first
// release. A quiet night: `crds refresh` of every source against CRDS_GIT_MIRROR, with git and pnpm
// counted in. Deciding: `crds release --dry-run` with changesets for one group's two version
// packages, against a stand-in registry on loopback that has 1.0.0 of everything. The registry's
// own time is not counted.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { groupBy } from "../../tools/src/base/json.js";
import { writeChangeset } from "../../tools/src/checkout/ledger/index.js";
import { listPackages } from "../../tools/src/checkout/packages/index.js";
import { openStore } from "../../tools/src/checkout/store/index.js";
import { crdsBin, measure, type Row, root, scratch } from "../harness.js";

// In a thread of its own, because measuring blocks this one.
const standIn = `
  const server = require("node:http").createServer(({ url }, response) => {
    const [, path, version] = url.split("/");
    const manifest = { name: decodeURIComponent(path), version: "1.0.0" };
    const allVersions = { ...manifest, versions: { "1.0.0": manifest } };
    if (version && version !== manifest.version) response.writeHead(404).end();
    else response.end(JSON.stringify(version ? manifest : allVersions));
  });
  const { parentPort } = require("node:worker_threads");
  server.listen(0, "127.0.0.1", () => parentPort.postMessage(server.address().port));
`;

/** Times a refresh that finds nothing new, and the planning of a small release. */
export async function run(): Promise<Row[]> {
  if (!process.env.CRDS_GIT_MIRROR) {
    throw new Error("Set CRDS_GIT_MIRROR to the mirror of upstream repositories.");
  }
  const cwd = scratch();
  const env = { CRDS_STORE: openStore(root).folder };
  const output = (program: string, ...args: string[]): string =>
    execFileSync(program, args, {
      cwd,
      env: { ...process.env, ...env },
      encoding: "utf8",
      stdio: "pipe",
    });
  output("git", "clone", "--quiet", root, ".");
  cpSync(join(root, "tools/dist"), join(cwd, "tools/dist"), { recursive: true });
  output("node", crdsBin, "release", "--version-only");

  const night = measure(["node", crdsBin, "refresh"], { cwd, env, runs: 3 });
  if (output("git", "status", "--porcelain")) {
    throw new Error("The night was not quiet: the refresh changed files.");
  }

  const packages = listPackages(cwd);
  const versionPackages = packages.filter((pkg) => pkg.version && !pkg.private);
  const pair =
    [...groupBy(versionPackages, ({ group }) => group).values()].find(
      ({ length }) => length === 2,
    ) ?? [];
  for (const { name } of pair) {
    await writeChangeset(cwd, { name, bump: "patch", summary: "A change." });
  }
  const registry = new Worker(standIn, { eval: true, execArgv: [] });
  const [port] = await once(registry, "message");
  registry.unref();
  const dryRun = [crdsBin, "release", "--dry-run", "--registry", `http://127.0.0.1:${port}`];
  const plan = output("node", ...dryRun);
  if (plan.match(/@1\.0\.1$/gm)?.length !== 3) {
    throw new Error(`The plan should have three packages:\n${plan}`);
  }
  const deciding = measure(["node", ...dryRun], { cwd, env, runs: 3 });

  const total = packages.length.toLocaleString("en-US");
  return [
    { work: "A quiet night over all sources", unit: "CPU s", ours: night.cpuSeconds, atMost: 10 },
    {
      work: `Deciding that 3 of ${total} packages need publishing`,
      unit: "CPU s",
      ours: deciding.cpuSeconds,
      atMost: 5,
    },
  ];
}
