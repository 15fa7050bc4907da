// turbo on every generated package, beside the same workspace with tasks that only start Node:
// cold, with no change, and with one changed CRD. Both run in copies of the checkout, on a full
// store.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { generatedFolder, listPackages } from "../../tools/src/checkout/packages/index.js";
import {
  copyCheckout,
  copyWithTrivialTasks,
  edit,
  fillStore,
  output,
  timeTurbo,
  turboCache,
} from "../checkout.js";
import { crdsBin, type Row } from "../harness.js";

interface Task {
  readonly directory: string;
  readonly cache: { readonly status: string };
}

function countMisses(cwd: string): number {
  const plan = output(cwd, ["node_modules/.bin/turbo", "run", "build", "--dry=json"]);
  const isMiss = ({ directory, cache }: Task): boolean =>
    directory.startsWith(generatedFolder) && cache.status === "MISS";
  return JSON.parse(plan).tasks.filter(isMiss).length;
}

/** Times the three builds. */
export async function run(): Promise<Row[]> {
  await fillStore();
  rmSync(turboCache, { recursive: true, force: true });
  const [real, trivial] = [copyCheckout(), copyWithTrivialTasks()];
  const total = listPackages(real).length.toLocaleString("en-US");
  const [cold, trivialCold] = [timeTurbo(real), timeTurbo(trivial)];
  const [noChange, trivialNoChange] = [timeTurbo(real, 2), timeTurbo(trivial, 2)];

  edit(join(real, "catalog/samples/orders.yaml"), "maxLength: 80", "maxLength: 81");
  output(real, ["node", crdsBin, "refresh", "crds/samples"]);
  const misses = countMisses(real);

  const beside = (value: number): Row["peer"] => ({ name: "trivial tasks", value });
  return [
    {
      work: `Cold build of ${total} packages`,
      unit: "CPU s",
      ours: cold,
      peer: beside(trivialCold),
      atMost: 2.5,
    },
    {
      work: "Build with no change",
      unit: "CPU s",
      ours: noChange,
      peer: beside(trivialNoChange),
      atMost: 1.5,
    },
    {
      work: "Build with one changed CRD",
      unit: "CPU s",
      ours: timeTurbo(real),
      peer: beside(trivialNoChange),
    },
    { work: "Build with one changed CRD", unit: "tasks", ours: misses, atMost: 2 },
  ];
}
