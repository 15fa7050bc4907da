import { appendFileSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type FoundCrd, identify } from "../../stages/read/index.js";

/** Sorts CRDs into groups on disk, so that only one group at a time needs to be in memory. */
export class Spool {
  readonly #folder = mkdtempSync(join(tmpdir(), "crds-"));
  readonly #files = new Map<string, string>();

  /** Appends a CRD to its group's file. */
  add(found: FoundCrd): void {
    const { group } = identify(found);
    const file = this.#files.get(group) ?? join(this.#folder, String(this.#files.size));
    this.#files.set(group, file);
    appendFileSync(file, `${JSON.stringify(found)}\n`);
  }

  /** The groups seen, in order. */
  get groups(): string[] {
    return [...this.#files.keys()].sort();
  }

  /** A group's CRDs, in the order in which they were added. */
  read(group: string): FoundCrd[] {
    const file = this.#files.get(group);
    const lines = file ? readFileSync(file, "utf8").trimEnd().split("\n") : [];
    return lines.map((line): FoundCrd => JSON.parse(line));
  }

  /** Deletes the temporary files. */
  remove(): void {
    rmSync(this.#folder, { recursive: true, force: true });
  }
}
