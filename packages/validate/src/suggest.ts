import { distance } from "fastest-levenshtein";

/** Says that a field is unknown. Suggests the nearest known name if this looks like a typo. */
export function describeUnknownField(name: string, known: Iterable<string>): string {
  let nearest: string | undefined;
  let minEdits = Math.max(2, Math.floor(name.length / 3)) + 1;
  for (const candidate of known) {
    if (Math.abs(candidate.length - name.length) >= minEdits) continue;
    const edits = distance(name.toLowerCase(), candidate.toLowerCase());
    if (edits < minEdits && edits < candidate.length) [nearest, minEdits] = [candidate, edits];
  }
  return nearest === undefined
    ? "unknown field"
    : `unknown field; did you mean ${JSON.stringify(nearest)}?`;
}
