// `npm start` when nothing has changed, in copies of the checkout: for every package, beside turbo
// alone on as many trivial tasks, and for the samples, beside a catalog that has only the samples.
import { readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { listPackages } from "../../tools/src/checkout/packages/index.js";
import {
  copyCheckout,
  copyWithTrivialTasks,
  env,
  fillStore,
  output,
  timeTurbo,
} from "../checkout.js";
import { measure, type Row } from "../harness.js";

const isOfOtherSource = /^(packages\/generated\/(?!bakery)|catalog\/(sources|locks)\/(?!crds\/))/;
const runs = 3;

/** Times a second `npm start`, and the share of it that is neither pnpm's nor turbo's. */
function timeSamples(cwd: string): { whole: number; own: number } {
  output(cwd, ["npm", "start"]);
  const whole = measure(["npm", "start"], { cwd, env }).cpuSeconds;

  const { scripts } = JSON.parse(readFileSync(join(cwd, "package.json"), "utf8"));
  const script = scripts["task:start"].replace("pnpm run task:compile", scripts["task:compile"]);
  const PATH = join(cwd, "node_modules/.bin") + delimiter + process.env.PATH;
  const withoutPnpm = measure(["sh", "-c", script], { cwd, env: { ...env, PATH }, runs });
  const filters = listPackages(cwd)
    .filter(({ slice }) => slice.sources.some(({ name }) => name === "crds/samples"))
    .map(({ name }) => `--filter=${name}`);
  return { whole, own: withoutPnpm.cpuSeconds - timeTurbo(cwd, runs, filters) };
}

/** Times `npm start`, for the samples and for everything. */
export async function run(): Promise<Row[]> {
  await fillStore();
  const [cwd, trivial] = [copyCheckout(), copyWithTrivialTasks()];
  const samples = timeSamples(cwd);
  const alone = timeSamples(copyCheckout((path) => !isOfOtherSource.test(path)));

  // The first run of each only builds, or restores from the cache.
  const all = measure(["npm", "start", "--", "--all"], { cwd, env, runs });
  const noOp = timeTurbo(trivial, runs);

  const unit = "CPU s";
  const name = "only the samples";
  return [
    {
      work: "`npm start -- --all`, nothing changed",
      unit,
      ours: all.cpuSeconds,
      peer: { name: "turbo on trivial tasks", value: noOp },
      atMost: 2,
    },
    {
      work: "`npm start`, a second time",
      unit,
      ours: samples.whole,
      peer: { name, value: alone.whole },
    },
    {
      work: "The same, less pnpm and turbo",
      unit,
      ours: samples.own,
      peer: { name, value: alone.own },
      atMost: 1.5,
    },
  ];
}
