// `crds generate`: the packages' code, for anyone's own CRDs.
import coreTypes from "../../../packages/core/src/types.ts?text";
import { emitFolder } from "../emit/index.js";
import { groupBy } from "../json.js";
import { slugOf } from "../model/index.js";
import { Problem, type Warn } from "../problem.js";
import { type FoundCrd, identify } from "../read/index.js";
import { readGroup } from "./group.js";
import { crdsAt } from "./inputs.js";
import { outdatedPaths, writeOutput } from "./output.js";
import { Spool } from "./spool.js";

export interface GenerateOptions {
  /** Files, folders, addresses, or `-`. */
  readonly inputs: readonly string[];
  readonly out: string;
  /** Keep only these groups, in which `*` stands for anything. None keeps all. */
  readonly groups: readonly string[];
  /** Write each group's `crds` module too. */
  readonly manifests: boolean;
  /** Write nothing, and find what is out of date. */
  readonly check: boolean;
  readonly warn: Warn;
}

export interface Generated {
  /** The kinds in each `<slug>/<version>` folder. */
  readonly folders: ReadonlyMap<string, readonly string[]>;
  /** With `check`, the paths that a real run would write or remove. */
  readonly outdated: readonly string[];
}

/** Generates code into a folder. If any input is bad, nothing is written. */
export async function generate(options: GenerateOptions): Promise<Generated> {
  const spool = new Spool();
  try {
    const isWanted = groupFilter(options.groups);
    for (const input of options.inputs) {
      for await (const found of crdsAt(input)) if (isWanted(found)) spool.add(found);
    }
    checkGroups(spool.groups, options);
    const folders = new Map<string, string[]>();
    const files = emitGroups(spool, folders, options);
    if (options.check) return { folders, outdated: outdatedPaths(options.out, files) };
    writeOutput(options.out, files);
    return { folders, outdated: [] };
  } finally {
    spool.remove();
  }
}

function* emitGroups(
  spool: Spool,
  folders: Map<string, string[]>,
  { manifests, warn }: GenerateOptions,
): Generator<[path: string, text: string]> {
  for (const group of spool.groups) {
    const crds = readGroup(spool.read(group), warn, (problem) => {
      throw problem;
    });
    for (const { spec } of crds) {
      for (const { name } of spec.versions.filter(({ served }) => served)) {
        const folder = `${slugOf(group)}/${name}`;
        folders.set(folder, [...(folders.get(folder) ?? []), spec.names.kind]);
      }
    }
    for (const [path, text] of emitFolder(crds, { coreTypes, manifests })) yield [`${slugOf(group)}/${path}`, text];
  }
}

function groupFilter(groups: readonly string[]): (found: FoundCrd) => boolean {
  const patterns = groups.map((group) => group.replace(/[^\w*-]/g, "\\$&").replaceAll("*", ".*"));
  const pattern = new RegExp(`^(${patterns.join("|") || ".*"})$`);
  return (found) => pattern.test(identify(found).group);
}

function checkGroups(groups: string[], options: GenerateOptions): void {
  if (groups.length === 0) {
    throw new Problem(`--group ${options.groups.join(" ")}`, "no CRD is in such a group", "Check the spelling.");
  }
  for (const [slug, sharers] of groupBy(groups, slugOf)) {
    if (sharers.length === 1) continue;
    const reason = `both groups would be written to ${slug}`;
    throw new Problem(sharers.join(" and "), reason, "Generate each into its own --out, with --group.");
  }
}
