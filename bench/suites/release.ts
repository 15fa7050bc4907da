// Releases and nights, in a copy of the checkout in which everything is built: the first release
// into a folder, a refresh against CRDS_GIT_MIRROR that finds nothing new, and a release of one
// group's two version packages with their group package. That one is also planned against a
// stand-in registry on loopback, whose own time is not counted.
import { once } from "node:events";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import { groupBy } from "../../tools/src/base/json.js";
import { loadCatalog } from "../../tools/src/checkout/catalog/index.js";
import { writeChangeset } from "../../tools/src/checkout/ledger/index.js";
import { type GeneratedPackage, listPackages } from "../../tools/src/checkout/packages/index.js";
import { copyCheckout, env, fillStore, output, timeTurbo } from "../checkout.js";
import { measure, type Row, scratch } from "../harness.js";

const unit = "CPU s";
const crds = ["node", "tools/bin/crds.js"];

// It serves a folder's packuments, in a thread of its own because measuring blocks this one.
const standIn = `
  const { parentPort, workerData: packuments } = require("node:worker_threads");
  const server = require("node:http").createServer(({ url }, response) => {
    const packument = packuments.get(decodeURIComponent(url.slice(1)));
    response.writeHead(packument ? 200 : 404).end(packument);
  });
  server.listen(0, "127.0.0.1", () => parentPort.postMessage(server.address().port));
`;

/** Times the first release, a quiet night and a small release. */
export async function run(): Promise<Row[]> {
  if (!process.env.CRDS_GIT_MIRROR) {
    throw new Error("Set CRDS_GIT_MIRROR to the mirror of upstream repositories.");
  }
  await fillStore();
  const cwd = copyCheckout();
  output(cwd, ["pnpm", "run", "task:compile"]);
  timeTurbo(cwd);
  const folder = scratch();
  return [...firstRelease(cwd, folder), quietNight(cwd), ...(await smallRelease(cwd, folder))];
}

function firstRelease(cwd: string, folder: string): Row[] {
  const log = join(scratch(), "programs");
  const command = ["node", "--import", loggerOfPrograms(log), "tools/bin/crds.js"];
  const usage = measure([...command, "release", "--registry", folder], { cwd, env });
  const total = packumentsIn(folder).size;
  const programs = readFileSync(log, "utf8").trim().split("\n").length;
  return [
    {
      work: `First release of ${total.toLocaleString("en-US")} packages into a folder`,
      unit: "CPU ms a package",
      ours: (1000 * usage.cpuSeconds) / total,
      atMost: 40,
    },
    { work: "The same, programs started", unit: "in all", ours: programs, atMost: 50 },
    { work: "The same, memory", unit: "MB", ours: usage.peakMegabytes },
    { work: "The same, size of the folder", unit: "MB", ours: sizeOf(folder) / 1e6 },
  ];
}

/** Returns a module that makes a process log each program that it starts. */
function loggerOfPrograms(log: string): string {
  const file = join(scratch(), "logger.mjs");
  const text = `
    import { subscribe } from "node:diagnostics_channel";
    import { appendFileSync } from "node:fs";
    subscribe("child_process", () => appendFileSync(${JSON.stringify(log)}, "started\\n"));
  `;
  writeFileSync(file, text);
  return pathToFileURL(file).href;
}

function quietNight(cwd: string): Row {
  // A source that has no lock yet is one that the mirror lacks.
  const sources = [...loadCatalog(cwd).locks.keys()];
  const night = measure([...crds, "refresh", ...sources], { cwd, env, runs: 2 });
  if (output(cwd, ["git", "status", "--porcelain"])) {
    throw new Error("The night was not quiet: the refresh changed files.");
  }
  return {
    work: `A quiet night over ${sources.length} sources`,
    unit: "CPU ms a source",
    ours: (1000 * night.cpuSeconds) / sources.length,
    atMost: 25,
  };
}

async function smallRelease(cwd: string, folder: string): Promise<Row[]> {
  const published = listPackages(cwd).filter((pkg) => !pkg.private);
  const groups = [...groupBy(published, ({ groupId }) => groupId).values()];
  const changed = groups.find(({ length }) => length === 3) ?? [];
  for (const { name } of changed.filter(({ version }) => version)) {
    await writeChangeset(cwd, { name, bump: "patch", summary: "A change." });
  }

  const registry = new Worker(standIn, {
    eval: true,
    execArgv: [],
    workerData: packumentsIn(folder),
  });
  const [port] = await once(registry, "message");
  registry.unref();
  const dryRun = [...crds, "release", "--dry-run", "--registry", `http://127.0.0.1:${port}`];
  const plan = output(cwd, dryRun);
  if (plan.match(/^ {2}@/gm)?.length !== 3) {
    throw new Error(`The plan should have three packages:\n${plan}`);
  }
  const deciding = measure(dryRun, { cwd, env, runs: 2 });

  const before = stampsIn(folder);
  const releasing = measure([...crds, "release", "--registry", folder], { cwd, env });
  const after = stampsIn(folder);
  const touched = [...new Set([...before.keys(), ...after.keys()])].filter(
    (path) => before.get(path) !== after.get(path),
  );
  const others = touched.filter((path) => !changed.some((pkg) => isFileOf(pkg, path)));
  if (touched.length - others.length !== 6) {
    throw new Error(`Three tarballs and three packuments should be new, not:\n${touched}`);
  }
  return [
    {
      work: "Deciding that 3 packages need publishing",
      unit,
      ours: deciding.cpuSeconds,
      atMost: 5,
    },
    { work: "Releasing those 3 into the folder", unit, ours: releasing.cpuSeconds },
    { work: "The same, other files touched", unit: "files", ours: others.length, atMost: 0 },
  ];
}

function isFileOf({ folder }: GeneratedPackage, path: string): boolean {
  return new RegExp(`/${folder}(\\.json|-1\\.0\\.1\\.tgz)$`).test(path);
}

function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => join(folder, path))
    .filter((path) => statSync(path).isFile());
}

function sizeOf(folder: string): number {
  return filesIn(folder).reduce((sum, path) => sum + statSync(path).size, 0);
}

/** Returns when each file was last written. */
function stampsIn(folder: string): Map<string, number> {
  return new Map(filesIn(folder).map((path) => [path, statSync(path).ctimeMs]));
}

/** Returns the text of each packument of a registry folder, by its package's name. */
function packumentsIn(folder: string): Map<string, string> {
  const texts = filesIn(join(folder, "packages")).map((path) => readFileSync(path, "utf8"));
  return new Map(texts.map((text) => [JSON.parse(text).name, text]));
}
