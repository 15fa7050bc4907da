// A stream of JSON is several objects or lists with nothing but space between them.

/**
 * Returns the offset of each object or list at the top level of a text. It only counts brackets
 * outside strings, so it takes linear time, and says nothing of whether the text is JSON.
 */
export function jsonStarts(text: string): number[] {
  const starts: number[] = [];
  let depth = 0;
  let isInString = false;
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    if (char === '"') isInString = !isInString;
    else if (isInString) at += char === "\\" ? 1 : 0;
    else if (char === "}" || char === "]") depth--;
    else if ((char === "{" || char === "[") && depth++ === 0) starts.push(at);
  }
  return starts;
}

/** Parses JSON or a stream of it, if the text is one. This is much faster than parsing it as YAML. */
export function parseJson(text: string): unknown[] | undefined {
  if (!/^\s*[{[]/.test(text)) return undefined;
  // Most texts hold one value, and need no search for the next.
  return parseFrom([0], text) ?? parseFrom(jsonStarts(text), text);
}

function parseFrom(starts: readonly number[], text: string): unknown[] | undefined {
  try {
    return starts.map((start, index) => JSON.parse(text.slice(start, starts[index + 1])));
  } catch {
    return undefined;
  }
}
