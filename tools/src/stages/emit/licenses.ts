import { groupBy } from "../../base/json.js";
import { isNotice, type PackageSource } from "../plan/index.js";
import type { Files } from "./syntax.js";

const divider = `\n${"-".repeat(80)}\n\n`;

/** `LICENSE`, and `NOTICE` if a source has one. Each text appears once, under all its sources. */
export function licenseFiles(sources: readonly PackageSource[]): Files {
  const upstreamFiles = sources.flatMap(({ name, texts }) =>
    texts.map(({ path, text }) => ({ name, path, text })),
  );
  const byTarget = groupBy(upstreamFiles, ({ path }) => (isNotice(path) ? "NOTICE" : "LICENSE"));
  const files: Files = new Map();
  for (const [target, originals] of byTarget) {
    const sections = [...groupBy(originals, ({ text }) => text)].map(([text, copies]) => {
      const heading = copies.map(({ name, path }) => `From ${name}, ${path}:\n`).join("");
      return `${heading}\n${text.trimEnd()}\n`;
    });
    files.set(target, sections.join(divider));
  }
  return files;
}
