// `catalog/released/`: what was last released, which every later change is measured from.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { type Digest, digestOf } from "../../base/digest.js";
import { readIfExists } from "../../base/files.js";
import { canonical, mapValues, prettyJson } from "../../base/json.js";
import { Problem } from "../../base/problem.js";
import { slugOf } from "../../stages/model/index.js";
import { type Catalog, checkFormat, type Lock, parseLock } from "../catalog/index.js";
import type { Edit } from "./journal.js";

const folder = "catalog/released";
// A group has a dot, so its slug has a dash, and no ledger can have this name.
const generatorFile = `${folder}/generator.json`;

const entrySchema = z.object({
  version: z.string().regex(/^\d+\.\d+\.\d+$/),
  /** Of all that it published, less version numbers. */
  digest: z.string(),
  /** It has left the catalog. The entry stays, so that it is deprecated, and goes on from here if it comes back. */
  dropped: z.literal(true).optional(),
});

const ledgerSchema = z.object({
  format: z.literal(1),
  scope: z.string(),
  group: z.string(),
  /** Of its packages' committed files. While they and the generator stay the same, so does every package's content. */
  inputs: z.string(),
  packages: z.record(z.string(), entrySchema),
  /** The locks at the time, cut down to this group's CRDs. */
  locks: z.record(z.string(), z.unknown()),
});

/** What was last released of one package. */
export type Released = Readonly<z.infer<typeof entrySchema>>;

/** What was last released of one group. */
export type Ledger = Readonly<z.infer<typeof ledgerSchema>>;

/** The path of a group's ledger, from the root of the checkout. */
export function ledgerFileOf(group: string): string {
  return `${folder}/${slugOf(group)}.json`;
}

/** A group's ledger. One from another scope, as in a fork, says nothing of this catalog's packages. */
export function readLedger({ root, settings }: Catalog, group: string): Ledger | undefined {
  const ledger = readRecord(root, ledgerFileOf(group), ledgerSchema);
  return ledger?.scope === settings.scope ? ledger : undefined;
}

/** Every ledger, by group. */
export function readLedgers({ root, settings }: Catalog): Map<string, Ledger> {
  const files = existsSync(join(root, folder)) ? readdirSync(join(root, folder)).sort() : [];
  const ledgers = files
    .filter((file) => /-.*\.json$/.test(file))
    .flatMap((file) => readRecord(root, `${folder}/${file}`, ledgerSchema) ?? []);
  return new Map(
    ledgers.filter(({ scope }) => scope === settings.scope).map((ledger) => [ledger.group, ledger]),
  );
}

/** The edit that writes a ledger. */
export function ledgerEdit(ledger: Ledger): Edit {
  return {
    file: ledgerFileOf(ledger.group),
    text: prettyJson(ledgerSchema.parse(canonical(ledger))),
  };
}

/** The locks from which a ledger's CRDs can be had again, by source. */
export function locksOf({ group, locks }: Ledger): Map<string, Lock> {
  return new Map(
    Object.entries(
      mapValues(locks, (lock) => parseLock(JSON.stringify(lock), ledgerFileOf(group))),
    ),
  );
}

/** The catalog's locks that have CRDs of a group, with those CRDs alone. */
export function locksFor({ locks }: Catalog, group: string): Map<string, Lock> {
  return new Map(
    [...locks].flatMap(([source, lock]): [string, Lock][] => {
      const crds = Object.entries(lock.crds).filter(([, crd]) => crd.group === group);
      return crds.length > 0
        ? [[source, { ...lock, unused: undefined, crds: Object.fromEntries(crds) }]]
        : [];
    }),
  );
}

/** Whether the generator is another than the one whose output the last release checked. */
export function generatorChanged(root: string): boolean {
  const recorded = readRecord(root, generatorFile, z.object({ digest: z.string() }));
  return recorded?.digest !== generatorDigest(root);
}

/** The edit that records the present generator. */
export function generatorEdit(root: string): Edit {
  return { file: generatorFile, text: prettyJson({ format: 1, digest: generatorDigest(root) }) };
}

/** Of the bundle that turbo's tasks run. */
function generatorDigest(root: string): Digest {
  const bundle = "tools/dist/build-package.cjs";
  if (existsSync(join(root, bundle))) return digestOf(readFileSync(join(root, bundle)));
  throw new Problem(bundle, "the generator is not built", "Run `npm run build`.");
}

function readRecord<T>(root: string, file: string, schema: z.ZodType<T>): T | undefined {
  const text = readIfExists(join(root, file));
  if (text === undefined) return undefined;
  try {
    const raw: unknown = JSON.parse(text);
    checkFormat(raw, file);
    return schema.parse(raw);
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw new Problem(file, "the record of the last release is damaged", "Restore it from git.");
  }
}
