// turbo on every generated package, beside the same workspace with tasks that only start Node:
// cold, with no change, and with one changed CRD. Both run in copies of the checkout, on a full
// store.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadCatalog } from "../../tools/src/checkout/catalog/index.js";
import { generatedFolder, listPackages } from "../../tools/src/checkout/packages/index.js";
import { openStore } from "../../tools/src/checkout/store/index.js";
import { sync } from "../../tools/src/checkout/sync/index.js";
import { crdsBin, measure, type Row, root, scratch } from "../harness.js";

const env = { CRDS_STORE: openStore(root).folder, pnpm_config_verify_deps_before_run: "false" };

function copyCheckout(): string {
  const copy = scratch();
  const tracked = execFileSync("git", ["ls-files", "-z"], { cwd: root, encoding: "utf8" })
    .split("\0")
    .filter(Boolean);
  for (const path of [...tracked, "tools/dist"])
    cpSync(join(root, path), join(copy, path), { recursive: true });
  mkdirSync(join(copy, "node_modules/.bin"), { recursive: true });
  symlinkSync(join(root, "node_modules/turbo/bin/turbo"), join(copy, "node_modules/.bin/turbo"));
  execFileSync("sh", ["-c", "git init --quiet && git add --all"], { cwd: copy });
  return copy;
}

function edit(file: string, change: (text: string) => string): void {
  writeFileSync(file, change(readFileSync(file, "utf8")));
}

function build(cwd: string, runs = 1): number {
  return measure(["node_modules/.bin/turbo", "run", "build", "--concurrency=3"], { cwd, env, runs })
    .cpuSeconds;
}

function countMisses(cwd: string): number {
  const options = {
    cwd,
    env: { ...process.env, ...env },
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  } as const;
  const { tasks } = JSON.parse(
    execFileSync("node_modules/.bin/turbo", ["run", "build", "--dry=json"], options),
  );
  const isMiss = ({
    directory,
    cache,
  }: {
    directory: string;
    cache: { status: string };
  }): boolean => directory.startsWith(generatedFolder) && cache.status === "MISS";
  return tasks.filter(isMiss).length;
}

export async function run(): Promise<Row[]> {
  const catalog = loadCatalog(root);
  const { failures } = await sync(catalog, [...catalog.sources.keys()]);
  if (failures.length > 0) throw new AggregateError(failures);

  const [real, trivial] = [copyCheckout(), copyCheckout()];
  const packages = listPackages(trivial);
  for (const { folder } of packages) {
    edit(join(trivial, generatedFolder, folder, "package.json"), (text) =>
      text.replace(/"node .*"/, '"node -e 0"'),
    );
  }
  const [cold, trivialCold] = [build(real), build(trivial)];
  const [noChange, trivialNoChange] = [build(real, 3), build(trivial, 3)];

  edit(join(real, "catalog/samples/orders.yaml"), (text) =>
    text.replace("maxLength: 80", "maxLength: 81"),
  );
  measure(["node", crdsBin, "refresh", "crds/samples"], { cwd: real, env });
  const misses = countMisses(real);

  const beside = (value: number): Row["peer"] => ({ name: "trivial tasks", value });
  return [
    {
      work: `Cold build of ${packages.length} packages`,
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
      ours: build(real),
      peer: beside(trivialNoChange),
    },
    { work: "Build with one changed CRD", unit: "tasks", ours: misses, atMost: 2 },
  ];
}
