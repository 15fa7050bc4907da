import { groupBy } from "../../base/json.js";
import { isNotice, type PackageSource } from "../plan/index.js";
import type { Files } from "./syntax.js";

/** `LICENSE`, and `NOTICE` if any source has one: each distinct text once, under the sources that it comes from. */
export function licenseFiles(sources: readonly PackageSource[]): Files {
  const texts = sources.flatMap(({ name, texts }) =>
    texts.map(({ path, text }) => ({ name, path, text })),
  );
  const files: Files = new Map();
  for (const [file, members] of groupBy(texts, ({ path }) =>
    isNotice(path) ? "NOTICE" : "LICENSE",
  )) {
    const parts = [...groupBy(members, ({ text }) => text)].map(([text, holders]) => {
      const heading = holders.map(({ name, path }) => `From ${name}, ${path}:\n`).join("");
      return `${heading}\n${text.trimEnd()}\n`;
    });
    files.set(file, parts.join(`\n${"-".repeat(80)}\n\n`));
  }
  return files;
}
