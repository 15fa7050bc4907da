// Finds the input files and the schemas, and checks each document in turn.

import { splitDocuments } from "../../stages/yaml/index.js";
import { type Input, inputsAt } from "../inputs/index.js";
import { checkDocument, type Run } from "./document.js";
import { type Report, tryReading } from "./report.js";
import { openSchemas, type SchemaSources } from "./schemas.js";
import { readSupplied } from "./supplied.js";

/** What to check, and against what. */
export interface ValidateJob extends SchemaSources {
  /** Files, folders, or `-` for standard input. */
  readonly inputs: readonly string[];
  /** Whether a custom resource without a schema is an error. */
  readonly requireSchemas: boolean;
}

/**
 * Checks every object of every input. What cannot be read becomes a finding, and the rest is still
 * checked.
 */
export async function validateInputs(job: ValidateJob): Promise<Report> {
  const report: Report = {
    objects: { valid: 0, invalid: 0, skipped: 0, other: 0 },
    findings: [],
    skipped: [],
  };
  const inputs = await distinctInputs(job.inputs, report);
  const supplied = await readSupplied(inputs);
  const schemas = await openSchemas(job, supplied.crds);
  const run: Run = { requireSchemas: job.requireSchemas, schemas, supplied, report };
  for (const { file, read } of inputs) {
    const documents = await tryReading(file, report, async () =>
      splitDocuments(await read(), file),
    );
    for (;;) {
      const next = await tryReading(file, report, () => documents?.next());
      if (!next || next.done) break;
      await checkDocument(next.value, run);
    }
  }
  return report;
}

/** Lists each input file once, under the first path that leads to it. */
async function distinctInputs(paths: readonly string[], report: Report): Promise<Input[]> {
  const inputs = new Map<string, Input>();
  for (const path of paths) {
    for (const input of (await tryReading(path, report, () => inputsAt(path))) ?? []) {
      if (!inputs.has(input.identity)) inputs.set(input.identity, input);
    }
  }
  return [...inputs.values()];
}
