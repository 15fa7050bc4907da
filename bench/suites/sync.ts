// `crds sync` of the whole catalog from the mirror in CRDS_GIT_MIRROR, first into an empty store and then into the
// full one. CPU time includes every git process, and so the mirror's side of each fetch too. The size is that of the
// files that CRDs were read from, as the command reports it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { crdsBin, measure, type Row, scratch } from "../harness.js";

export async function run(): Promise<Row[]> {
  if (!process.env.CRDS_GIT_MIRROR) throw new Error("Set CRDS_GIT_MIRROR to a mirror of the catalog's sources.");
  const folder = scratch();
  const env = { CRDS_STORE: join(folder, "store"), LOG: join(folder, "log") };
  const command = ["sh", "-c", 'exec "$@" 2>"$LOG"', "sh", process.execPath, crdsBin, "sync"];

  const cold = measure(command, { env });
  const megabytes = Number(/\(([\d.]+) MB\)/.exec(readFileSync(env.LOG, "utf8"))?.[1]);
  const warm = measure(command, { env, runs: 3 });
  const work = `Sync the catalog (${Math.round(megabytes)} MB of YAML), empty store`;
  return [
    { work, unit: "MB per CPU s", ours: megabytes / cold.cpuSeconds, atLeast: 6 },
    { work: "The same, memory", unit: "MB", ours: cold.peakMegabytes, atMost: 1000 },
    { work: "Sync the catalog, full store, every digest checked", unit: "CPU s", ours: warm.cpuSeconds },
  ];
}
