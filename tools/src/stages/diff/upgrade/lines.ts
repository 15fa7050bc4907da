// How a risk is written in a changeset, and so in a changelog.
import { type Effect, effectLabels } from "./risk.js";

/** Returns the words that start the changelog line of a risk. */
export function riskPrefix(effect: Effect): string {
  return `**Before you upgrade (${effectLabels[effect]}):** `;
}

/** Reads an item of a changeset's list, if it is a risk. `text` is what follows the prefix. */
export function parseRiskItem(item: string): { effect: Effect; text: string } | undefined {
  const startOf = (effect: Effect): string => `- ${riskPrefix(effect)}`;
  const effects = Object.keys(effectLabels) as Effect[];
  const effect = effects.find((name) => item.startsWith(startOf(name)));
  return effect && { effect, text: item.slice(startOf(effect).length) };
}
