// `crds validate` on 10,000 one-object files of 50 kinds with their packages installed, beside a
// script that only reads the files and parses them with js-yaml. The objects are upstream
// projects' valid examples, from CRDS_MANIFESTS. Then ten times the files, and awkward inputs at
// two sizes.
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "yaml";
import { widgetCrd } from "../../test/support/crd.js";
import { groupBy } from "../../tools/src/base/json.js";
import { crdsBin, measure, type Row, root, scratch } from "../harness.js";
import { installGroups } from "../install.js";

interface Example {
  readonly apiVersion: string;
  readonly kind: string;
  readonly metadata: object;
}

const kindCount = 50;
const turns = 20;
const sources = [
  "argoproj/argo-rollouts",
  "fluxcd/helm-controller",
  "fluxcd/image-reflector-controller",
  "fluxcd/kustomize-controller",
  "fluxcd/notification-controller",
  "fluxcd/source-controller",
  "kedacore/keda",
  "kubernetes-sigs/gateway-api",
  "prometheus-operator/prometheus-operator",
  "VictoriaMetrics/operator",
  "argoproj/argo-cd",
  "rabbitmq/cluster-operator",
  "open-telemetry/opentelemetry-operator",
];

const readAndParse = `
  const { readdirSync, readFileSync } = require("node:fs");
  const { loadAll } = require("js-yaml");
  for (const name of readdirSync("in", { recursive: true })) {
    if (name.endsWith(".yaml")) loadAll(readFileSync("in/" + name, "utf8"));
  }`;

/** The valid examples of each of the first kinds of the sources. */
function examplesByKind(): Example[][] {
  const folder = process.env.CRDS_MANIFESTS;
  if (!folder) throw new Error("The benchmark needs CRDS_MANIFESTS.");
  const examples = sources
    .flatMap((source) =>
      readFileSync(join(folder, `${source}.jsonl`), "utf8")
        .trim()
        .split("\n"),
    )
    .map((line) => JSON.parse(line))
    .flatMap(({ valid, object }): Example[] => (valid ? [object] : []));
  const kinds = [...groupBy(examples, ({ apiVersion, kind }) => `${apiVersion} ${kind}`).values()];
  if (kinds.length < kindCount) throw new Error(`The sources have only ${kinds.length} kinds.`);
  return kinds.slice(0, kindCount);
}

/** Installs the packages of the examples' groups, and js-yaml. */
async function install(project: string, examples: readonly Example[]): Promise<void> {
  const groups = new Set(examples.map(({ apiVersion }) => apiVersion.replace(/\/.*/, "")));
  await installGroups(project, [...groups]);
  const library = "node_modules/js-yaml";
  symlinkSync(join(root, "tools", library), join(project, library), "junction");
}

/** Writes files into `in`, a hundred to a folder, taking the kinds and their examples in turn. */
function writeRepository(project: string, kinds: readonly Example[][], count: number): void {
  const texts = kinds.map((examples) =>
    examples.map((example) => stringify(example, { compat: "yaml-1.1" })),
  );
  for (let index = 0; index < count; index++) {
    const folder = join(project, "in", String(Math.floor(index / 100)));
    if (index % 100 === 0) mkdirSync(folder, { recursive: true });
    const ofKind = texts[index % kindCount] ?? [];
    const text = ofKind[Math.floor(index / kindCount) % ofKind.length] ?? "";
    writeFileSync(join(folder, `${index}.yaml`), text);
  }
}

const widget = { apiVersion: "example.com/v1", kind: "Widget", metadata: { name: "w" } };

/** Inputs that must take time in proportion to their size. Each has an error. */
const awkward: Record<string, (size: number) => string> = {
  "a stream of JSON objects": (size) =>
    `${`${JSON.stringify(widget)}\n`.repeat(size)}{"kind":1,"spec":{}}`,
  "blank lines before an error": (size) => `${"\n".repeat(size * 10)}# a\na: b: c`,
  "blank lines before a template": (size) => `a: 1${"\n".repeat(size * 10)}b: {{ .Values.b }}`,
  "errors against a long enum": (size) => {
    const members = Array.from({ length: size }, (_, index) => `member-${index}`);
    const crd = widgetCrd({ type: "array", items: { type: "string", enum: members } });
    return JSON.stringify([crd, { ...widget, spec: members.map(() => "other") }]);
  },
};

function awkwardRow([name, make]: [string, (size: number) => string]): Row {
  const [small = 0, large = 0] = [3_000, 30_000].map((size) => {
    const cwd = scratch();
    writeFileSync(join(cwd, "a.yaml"), make(size));
    const expectingErrors = 'node "$0" validate a.yaml | grep -q "^a.yaml:[0-9:]* error"';
    return measure(["sh", "-c", expectingErrors, crdsBin], { cwd }).cpuSeconds;
  });
  const peer = { name: "a tenth of it", value: small };
  return { work: `validate ${name}`, unit: "CPU s", ours: large, peer, atMost: 11 };
}

/** Runs the commands in turns, since the ratio of a few runs is too noisy to give a verdict. */
function meanCpuSeconds(commands: readonly string[][], cwd: string): number[] {
  const rounds = Array.from({ length: turns }, () =>
    commands.map((command) => measure(command, { cwd }).cpuSeconds),
  );
  return commands.map((_, at) => rounds.reduce((sum, round) => sum + (round[at] ?? 0), 0) / turns);
}

/** Runs the suite. */
export async function run(): Promise<Row[]> {
  const cwd = scratch();
  const kinds = examplesByKind();
  await install(cwd, kinds.flat());
  const validate = ["node", crdsBin, "validate", "in", "--require-schemas"];

  writeRepository(cwd, kinds, 10_000);
  const [ours = 0, parsing = 0] = meanCpuSeconds([validate, ["node", "-e", readAndParse]], cwd);
  writeRepository(cwd, kinds, 100_000);
  const tenfold = measure(validate, { cwd }).cpuSeconds;
  return [
    {
      work: "validate 10,000 files of 50 kinds",
      unit: "CPU s",
      ours,
      peer: { name: "only reading and parsing", value: parsing },
      atMost: 3,
    },
    {
      work: "validate 100,000 files",
      unit: "CPU s",
      ours: tenfold,
      peer: { name: "10,000 files", value: ours },
      atMost: 11,
    },
    ...Object.entries(awkward).map(awkwardRow),
  ];
}
