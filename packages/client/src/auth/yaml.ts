import "./peer.js";
import { loadYaml } from "@kubernetes/client-node";

const documentMarker = /^(?:---|\.\.\.)(?=\s|$)/gm;
/** A line with more than a comment, a directive or a bare marker. */
const contentLine = /^(?:---\s)?[ \t]*(?!---(?:\s|$))[^\s#%]/m;

/**
 * Parses YAML or JSON as kubectl does its settings: all but the first document are ignored, and the
 * last of two equal keys wins. Returns nothing for a text without content.
 */
export function parseFirstDocument(text: string): object | undefined {
  const start = text.search(contentLine);
  if (start === -1) return undefined;
  // client-node's `loadYaml` refuses a second document, and its `loadAllYaml` an empty one.
  const end = [...text.matchAll(documentMarker)].find(({ index }) => index > start)?.index;
  return loadYaml<object>(text.slice(0, end), { json: true });
}
