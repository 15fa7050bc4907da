// Finds the input files and the schemas, and checks each document in turn.

import { type DocumentText, splitDocuments } from "../../stages/yaml/index.js";
import { type Input, inputsAt } from "../inputs/index.js";
import { checkDocument } from "./document.js";
import type { Checks, Run } from "./judge.js";
import { findKustomizations, findPatches, type Patch } from "./partial/kustomizations.js";
import { findFilledPaths } from "./partial/transformers.js";
import { addUnreadable, type Report, tryReading } from "./report.js";
import { openSchemas, type SchemaSources } from "./schemas/look-up.js";
import { readSupplied } from "./schemas/supplied.js";

/** What to check, and against what. */
export interface ValidateJob extends SchemaSources, Checks {
  /** Files, folders, or `-` for standard input. */
  readonly inputs: readonly string[];
  readonly isExcluded: (path: string) => boolean;
}

/** Each input is read twice, first for its CRDs. Small files are kept, up to this many bytes. */
const maxKeptBytes = 64 * 2 ** 20;

/**
 * Checks every object of every input. What cannot be read becomes a finding, and the rest is still
 * checked.
 */
export async function validateInputs(job: ValidateJob): Promise<Report> {
  const report: Report = {
    objects: { valid: 0, invalid: 0, skipped: 0, other: 0 },
    findings: [],
    skipped: new Map(),
    builtInPackages: new Set(),
    files: [],
    unchecked: { objects: 0, values: 0 },
    mayNeedVariables: false,
  };
  const inputs = keepingSmallFiles(distinctInputs(job, report));
  const kustomizations = findKustomizations(inputs);
  const patches = findPatches(kustomizations);
  const filledPaths = findFilledPaths(kustomizations);
  const filled = new Map(inputs.map(({ file, identity }) => [file, filledPaths.get(identity)]));
  const supplied = await readSupplied(inputs.filter(({ identity }) => !patches.has(identity)));
  const lookUp = await openSchemas(job, supplied.crds);
  const run: Run = { checks: job, lookUp, supplied, filled, report };
  for (const input of inputs) await checkInput(input, patches.get(input.identity), run);
  return report;
}

async function checkInput(
  { file, read }: Input,
  patch: Patch | undefined,
  run: Run,
): Promise<void> {
  run.report.files.push(file);
  let documents: Iterator<DocumentText>;
  try {
    documents = splitDocuments(await read(), file);
  } catch (error) {
    return addUnreadable(error, file, run.report);
  }
  for (;;) {
    const next = tryReading(file, run.report, () => documents.next());
    if (!next || next.done) return;
    try {
      await checkDocument(next.value, patch, run);
    } catch (error) {
      // A failure to get a schema is no fault of this input, and ends the run.
      if (!(error instanceof RangeError)) throw error;
      addUnreadable(error, file, run.report);
    }
  }
}

/** Lists each input file once, under the first path that leads to it. */
function distinctInputs({ inputs: paths, isExcluded }: ValidateJob, report: Report): Input[] {
  const inputs = new Map<string, Input>();
  for (const path of paths) {
    for (const input of tryReading(path, report, () => inputsAt(path, isExcluded)) ?? []) {
      if (!inputs.has(input.identity)) inputs.set(input.identity, input);
    }
  }
  return [...inputs.values()];
}

/** Makes a file that was read whole come from memory the second time. */
function keepingSmallFiles(inputs: readonly Input[]): Input[] {
  let bytesLeft = maxKeptBytes;
  return inputs.map(({ file, identity, read }) => {
    let kept: Uint8Array | undefined;
    const readAndKeep: Input["read"] = () => {
      if (kept) return kept;
      const bytes = read();
      if (bytes instanceof Uint8Array && bytesLeft > 0) {
        bytesLeft -= bytes.length;
        kept = bytes;
      }
      return bytes;
    };
    return { file, identity, read: readAndKeep };
  });
}
