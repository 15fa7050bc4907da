import { distance } from "fastest-levenshtein";

/** Says that a field is unknown, and names the nearest known one if it is near enough to be a slip. */
export function unknownField(name: string, known: Iterable<string>): string {
  let nearest: string | undefined;
  let least = Math.max(2, Math.floor(name.length / 3)) + 1;
  for (const candidate of known) {
    if (Math.abs(candidate.length - name.length) >= least) continue;
    const edits = distance(name.toLowerCase(), candidate.toLowerCase());
    if (edits < least && edits < candidate.length) [nearest, least] = [candidate, edits];
  }
  return nearest === undefined
    ? "unknown field"
    : `unknown field; did you mean ${JSON.stringify(nearest)}?`;
}
