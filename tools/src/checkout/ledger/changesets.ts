// The files of `.changeset/`, in the format of the changesets tool: ours for generated packages, people's for the rest.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import parse from "@changesets/parse";
import { Problem } from "../../base/problem.js";
import type { Bump } from "../../stages/diff/index.js";

/** What one file asks for one package. */
export interface Changeset {
  /** From the root of the checkout. */
  readonly file: string;
  readonly name: string;
  readonly bump: Bump;
  /** Markdown, for the changelog. */
  readonly summary: string;
}

/** Where a generated package's one pending changeset goes. */
export function changesetFileOf(name: string): string {
  return `.changeset/generated-${name.slice(name.indexOf("/") + 1)}.md`;
}

/** The text of a changeset's file. */
export function formatChangeset({ name, bump, summary }: Omit<Changeset, "file">): string {
  return `---\n"${name}": ${bump}\n---\n\n${summary}\n`;
}

/** The pending changesets, in order of file. */
export function readChangesets(root: string): Changeset[] {
  const folder = join(root, ".changeset");
  const files = existsSync(folder)
    ? readdirSync(folder).filter((file) => /^(?!readme\.|\.).*\.md$/i.test(file))
    : [];
  return files.sort().flatMap((file) => readChangeset(root, `.changeset/${file}`));
}

function readChangeset(root: string, file: string): Changeset[] {
  const text = readFileSync(join(root, file), "utf8").replaceAll("\r\n", "\n");
  try {
    const { releases, summary } = parse(text);
    return releases.map(({ name, type }) => ({ file, name, bump: type, summary }));
  } catch (error) {
    const [reason = ""] = (error as Error).message.split(/\.?\n/);
    throw new Problem(
      file,
      reason,
      'Start it with three lines: ---, "<package>": patch, minor or major, and ---.',
    );
  }
}
