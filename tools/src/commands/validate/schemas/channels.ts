// Decides which channel of a group to check against.
import { Problem } from "../../../base/problem.js";
import type { SearchEntry } from "../../../checkout/packages/index.js";
import { channelKeyword } from "../../../stages/plan/index.js";
import { memoize } from "../memoize.js";
import { installedKeywords } from "./installed.js";
import type { KindName } from "./names.js";

/** What decides the channel. */
export interface ChannelChoice {
  readonly project: string;
  readonly scopes: readonly string[];
  /** The channel that was asked for. */
  readonly channel?: string;
}

/**
 * Makes a function that lists the channels in which to look for a kind, with undefined for the
 * default packages. Whoever installs a channel runs it, even if a dependency also brought in the
 * default package.
 */
export function channelChooser(
  choice: ChannelChoice,
  loadCatalog: () => Promise<readonly SearchEntry[]>,
): (name: KindName) => Promise<(string | undefined)[]> {
  const { channel } = choice;
  const installedByGroup = new Map<string, string[]>();
  return async ({ group, kind }) => {
    const installed = memoize(installedByGroup, group, () => installedChannels(choice, group));
    if (channel === undefined) {
      if (installed.length < 2) return [...installed, undefined];
      const reason = `its channels ${installed.join(" and ")} are installed`;
      throw new Problem(group, reason, "Choose one with --channel.");
    }
    const entries = (await loadCatalog()).filter((entry) => entry.channel === channel);
    if (entries.some((entry) => entry.group === group && entry.kind === kind)) return [channel];
    return installed.includes(channel) ? [channel, undefined] : [undefined];
  };
}

/** Throws if neither the catalog nor an installed package has the channel that was asked for. */
export function checkChannel(choice: ChannelChoice, catalog: readonly SearchEntry[]): void {
  const known = new Set([
    ...catalog.flatMap(({ channel }) => channel ?? []),
    ...installedChannels(choice),
  ]);
  if (known.has(choice.channel as string)) return;
  const remedy = known.size > 0 ? `Use ${[...known].sort().join(" or ")}.` : "Leave it out.";
  throw new Problem("--channel", `no group has a channel ${choice.channel}`, remedy);
}

/** Lists the installed channels of one group, or of all. */
function installedChannels({ project, scopes }: ChannelChoice, group?: string): string[] {
  const channels = installedKeywords(project, scopes, group)
    .filter((keyword) => keyword.startsWith(channelKeyword))
    .map((keyword) => keyword.slice(channelKeyword.length));
  return [...new Set(channels)].sort();
}
