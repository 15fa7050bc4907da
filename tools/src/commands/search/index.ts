import { type Command, InvalidArgumentError } from "commander";
import { count, inform, print, warn } from "../terminal/output.js";
import type { SearchEntry } from "./load.js";

interface Flags {
  limit?: number;
  all?: boolean;
  json?: boolean;
}

/** A match, with the lines that a user copies. A private package has no `install`. */
type Match = Omit<SearchEntry, "usage"> &
  SearchEntry["usage"] & { install: string | null; import: string };

const defaultLimit = 5;

const examples = `
Examples:
  crds search certificate
  crds search argo rollout
  crds search monitoring.coreos.com --all --json`;

/** Adds `crds search`. */
export function registerSearch(program: Command): void {
  program
    .command("search")
    .summary("find the package that has a kind")
    .description("Find the package that has a kind. It works offline, and forgives a typo.")
    .argument("<words...>", "a kind, plural, short name, group or project; every word must match")
    .option("-n, --limit <number>", `show this many matches (default: ${defaultLimit})`, parseLimit)
    .option("-a, --all", "show every match")
    .option("--json", "print the matches as a JSON array")
    .addHelpText("after", examples)
    .action(run);
}

function parseLimit(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("Give a whole number above 0.");
  return Number(text);
}

async function run(
  words: string[],
  { limit = defaultLimit, all, json }: Flags,
  command: Command,
): Promise<void> {
  const query = words.join(" ").trim();
  if (!query)
    command.error("error: there is no word to search for. Name a kind, a group or a project.");
  const { importLine, installLine, loadEntries, searcher } = await import("./load.js");

  const found = searcher(await loadEntries(warn))(query);
  const shown = (all ? found : found.slice(0, limit)).map(
    ({ usage, ...entry }): Match => ({
      ...entry,
      ...usage,
      install: installLine(usage) ?? null,
      import: importLine(usage),
    }),
  );
  if (json) print(JSON.stringify(shown, null, 2));
  else if (shown.length > 0) print(shown.map(describe).join("\n\n"));

  if (found.length === 0) {
    inform(
      `No kind matches "${query}". Try fewer words; for a CRD that the catalog lacks, use \`crds generate\`.`,
    );
    process.exitCode = 1;
  } else if (shown.length < found.length) {
    inform(
      `\nShowing ${shown.length} of ${count(found.length, "kind")}. Add a word, or pass --all.`,
    );
  }
}

function describe(match: Match): string {
  const { kind, group, versions, project } = match;
  const others = versions.length > 1 ? ` (also ${versions.slice(1).join(", ")})` : "";
  return [
    `${kind}  ${group}/${versions[0]}${others}  from ${project}`,
    `  ${match.install ?? `${match.package} is private, and never published: use \`crds generate\` on the project's CRDs.`}`,
    ...(match.private ? [] : [`  ${match.import}`]),
  ].join("\n");
}
