const longest = 240;

/** What could end a code span or a line, hide text, or be a tag or a mention where the span is not understood. */
const unsafe = /[`\p{C}\p{Zl}\p{Zp}]|<(?=[a-z/!?])|(?<!\w)@(?=\w)/giu;

/** Upstream's text as a Markdown code span, on one line and of bounded length, in which it stays text. */
export function code(text: string, limit: number = longest): string {
  const short =
    text.length > limit ? `${text.slice(0, limit / 2)}…${text.slice(-limit / 2)}` : text;
  return `\`${short.replace(unsafe, escapeUnits) || '""'}\``;
}

/** A value of a schema or a descriptor, quoted. */
export function quoted(value: unknown): string {
  return code(JSON.stringify(value), 60);
}

/** How a keyword or a descriptor field changed, as a predicate. Long values are left out. */
export function transition(name: string, before: unknown, after: unknown): string {
  const isShort = (value: unknown): boolean => (JSON.stringify(value) ?? "").length <= 60;
  if (after === undefined) return `no longer has ${code(name)}`;
  if (before === undefined)
    return `now has ${code(name)}${isShort(after) ? ` ${quoted(after)}` : ""}`;
  const values =
    isShort(before) && isShort(after) ? ` from ${quoted(before)} to ${quoted(after)}` : "";
  return `changed its ${code(name)}${values}`;
}

function escapeUnits(character: string): string {
  return character.replace(
    /[\s\S]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
