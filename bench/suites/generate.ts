// `crds generate` beside `cdk8s import` and `crd-generate`, on the CRD files of seven sources
// joined into one file, and beside `cue get crd`, which takes one group at a time, on the largest
// group. Ours and cue are the best of three runs, cdk8s the best of two, and crd-generate one run.
// Then the same CRDs ten times over, as other groups, and the start-up time of the command.
import { execFileSync } from "node:child_process";
import { appendFileSync, existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fetchPinned, loadCatalog } from "../../tools/src/checkout/catalog/index.js";
import { crdsBin, installPeers, measure, type Row, root, scratch, type Usage } from "../harness.js";

const prometheus = "prometheus-operator/prometheus-operator";
const allSources = [
  "argoproj/argo-cd",
  "cert-manager/cert-manager",
  "external-secrets/external-secrets",
  "fluxcd/source-controller",
  "istio/api",
  "kubernetes-sigs/gateway-api",
  prometheus,
];

/** The CRDs of some sources as upstream wrote them, and their groups. */
async function crdsOf(sources: string[]): Promise<{ text: string; groups: Set<string> }> {
  const locks = [...loadCatalog(root).locks]
    .filter(([name]) => sources.includes(name))
    .map(([, lock]) => lock);
  let text = "";
  for (const lock of locks) {
    const files = new Set(Object.values(lock.crds).map(({ file }) => file));
    const { crds } = await fetchPinned(root, lock, {
      crds: (path) => files.has(path),
      licenses: () => false,
    });
    for (const bytes of crds.values()) text += `---\n${bytes.toString().replace(/^---\n/, "")}\n`;
  }
  return {
    text,
    groups: new Set(locks.flatMap(({ crds }) => Object.values(crds).map(({ group }) => group))),
  };
}

function writeScratchFile(text: string): string {
  const file = join(scratch(), "crds.yaml");
  writeFileSync(file, text);
  return file;
}

/** Installs cue from conda-forge beside the other peers, once. Returns the program's path. */
function installCue(): string {
  const prefix = join(root, ".cache/peers/cue");
  const program = join(prefix, "bin/cue");
  if (existsSync(program)) return program;
  const channel = ["--override-channels", "--channel", "conda-forge"];
  const args = ["create", "--yes", "--quiet", "--prefix", prefix, ...channel, "cue=0.16"];
  try {
    execFileSync("micromamba", args, { stdio: ["ignore", 2, 2] });
  } catch (cause) {
    throw new Error("The benchmark needs micromamba on PATH, to install cue.", { cause });
  }
  return program;
}

/** Runs a measurement several times, and returns the run with the least CPU time. */
function bestOf(runs: number, measureOnce: () => Usage): Usage {
  const usages = Array.from({ length: runs }, measureOnce);
  return usages.reduce((best, usage) => (usage.cpuSeconds < best.cpuSeconds ? usage : best));
}

function ours(file: string, runs: number): Usage {
  return bestOf(runs, () => measure(["node", crdsBin, "generate", file, "--out", scratch()]));
}

function startUp(): Row {
  const twentyTimes = (command: string): number =>
    (measure(["sh", "-c", `for i in $(seq 20); do ${command}; done`], { runs: 3 }).wallSeconds /
      20) *
    1000;
  const peer = { name: "`node -e 0`", value: twentyTimes("node -e 0") };
  return {
    work: "`crds --version`",
    unit: "ms",
    ours: twentyTimes(`node "${crdsBin}" --version`),
    peer,
    atMost: 2,
  };
}

export async function run(): Promise<Row[]> {
  const { text, groups } = await crdsOf(allSources);
  const once = writeScratchFile(text);
  const tenfold = writeScratchFile("");
  const oneGroup = writeScratchFile((await crdsOf([prometheus])).text);
  const group = new RegExp(`(?<=^  (?:group: |name: \\w+\\.))(${[...groups].join("|")})$`, "gm");
  for (let copy = 0; copy < 10; copy++)
    appendFileSync(tenfold, text.replace(group, `$1.copy${copy}`));

  const peers = installPeers("generate", {
    "cdk8s-cli": "~2.207.0",
    "@kubernetes-models/crd-generate": "~5.1.0",
  });
  const bin = (name: string): string => join(peers, "node_modules/.bin", name);
  const flags = ["--no-check-upgrade", "--no-save", "-l", "typescript", "-o", scratch()];
  const cdk8s = measure([bin("cdk8s"), "import", once, ...flags], { cwd: scratch(), runs: 2 });
  const models = measure([bin("crd-generate"), "--input", once, "--output", scratch()], {
    cwd: scratch(),
  });
  const [one, ten] = [ours(once, 3), ours(tenfold, 1)];
  const cueBin = installCue();
  const cue = bestOf(3, () => measure([cueBin, "get", "crd", oneGroup], { cwd: scratch() }));
  const oursOnOneGroup = ours(oneGroup, 3);

  const row = (
    work: string,
    figure: keyof Usage,
    usage: Usage,
    name: string,
    peer: Usage,
    atMost: number,
  ): Row => {
    const unit = figure === "peakMegabytes" ? "MB" : "CPU s";
    return { work, unit, ours: usage[figure], peer: { name, value: peer[figure] }, atMost };
  };
  return [
    row("Generate, time", "cpuSeconds", one, "cdk8s", cdk8s, 0.3),
    row("Generate, memory", "peakMegabytes", one, "cdk8s", cdk8s, 0.5),
    row("Generate, time", "cpuSeconds", one, "crd-generate", models, 0.06),
    row("Generate Prometheus' CRDs, time", "cpuSeconds", oursOnOneGroup, "cue", cue, 0.7),
    row("Generate ten times as much, time", "cpuSeconds", ten, "once", one, 11),
    row("Generate ten times as much, memory", "peakMegabytes", ten, "once", one, 2),
    startUp(),
  ];
}
