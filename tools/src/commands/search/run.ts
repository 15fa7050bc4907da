import type { Command } from "commander";
import { describeGroup } from "../../base/group-id.js";
import type { SearchEntry } from "../../checkout/packages/index.js";
import { importLine, installLine } from "../../stages/plan/index.js";
import { count, inform, print, warn } from "../terminal/index.js";
import { describeDropped, searchLeniently } from "./lenient.js";
import { loadEntries, loadNpmrcLine } from "./load.js";
import { searcher } from "./rank.js";

/** A match, with the lines that a user copies. A private package has no `install`. */
type Match = Omit<SearchEntry, "usage"> &
  SearchEntry["usage"] & { install: string | null; import: string; npmrc?: string };

interface Flags {
  limit: number;
  all?: boolean;
  json?: boolean;
}

/** Runs `crds search`. */
export async function run(
  words: string[],
  { limit, all, json }: Flags,
  command: Command,
): Promise<void> {
  const query = words.join(" ").trim();
  if (!query) {
    command.error("error: there is no word to search for. Name a kind, a group or a project.");
  }

  const { found, dropped } = searchLeniently(searcher(await loadEntries(warn)), query);
  if (dropped.length > 0) inform(`${describeDropped(dropped)}\n`);
  const npmrc = await loadNpmrcLine();
  const shown = (all ? found : found.slice(0, limit)).map(
    ({ usage, ...entry }): Match => ({
      ...entry,
      ...usage,
      install: installLine(usage) ?? null,
      import: importLine(usage),
      npmrc,
    }),
  );
  if (json) print(JSON.stringify(shown, null, 2));
  else if (shown.length > 0) print(shown.map(describe).join("\n\n"));

  if (!json && npmrc && shown.some(({ install }) => install)) {
    print(`\nTo install, you need this line in .npmrc:\n  ${npmrc}`);
  }

  if (found.length === 0) {
    inform(`No kind matches "${query}". For a CRD that the catalog lacks, use \`crds generate\`.`);
    process.exitCode = 1;
  } else if (shown.length < found.length) {
    inform(
      `\nShowing ${shown.length} of ${count(found.length, "kind")}. Add a word, or pass --all.`,
    );
  }
}

function describe(match: Match): string {
  const { kind, versions, project } = match;
  const others = versions.length > 1 ? ` (also ${versions.slice(1).join(", ")})` : "";
  const privateNotice =
    `${match.package} is private, and never published: ` +
    "use `crds generate` on the project's CRDs.";
  return [
    `${kind}  ${describeGroup(match, versions[0])}${others}  from ${project}`,
    `  ${match.install ?? privateNotice}`,
    ...(match.private ? [] : [`  ${match.import}`]),
  ].join("\n");
}
