const maxLength = 240;

/**
 * Characters that could end a code span or a line, or hide text. Tags and mentions are included,
 * for renderers that do not understand code spans.
 */
const unsafe = /[`\p{C}\p{Zl}\p{Zp}]|<(?=[a-z/!?])|(?<!\w)@(?=\w)/giu;

/** Quotes upstream's text as a Markdown code span: one line, of bounded length, with no markup. */
export function code(text: string, limit: number = maxLength): string {
  const short =
    text.length > limit ? `${text.slice(0, limit / 2)}…${text.slice(-limit / 2)}` : text;
  return `\`${short.replace(unsafe, escapeUnits) || '""'}\``;
}

/** Quotes a value of a schema or a descriptor, as JSON. */
export function quoted(value: unknown): string {
  return code(JSON.stringify(value), 60);
}

/** Describes how a keyword or a descriptor field changed. Long values are left out. */
export function describeTransition(name: string, before: unknown, after: unknown): string {
  const isShort = (value: unknown): boolean => (JSON.stringify(value) ?? "").length <= 60;
  if (after === undefined) return `no longer has ${code(name)}`;
  if (before === undefined) {
    return `now has ${code(name)}${isShort(after) ? ` ${quoted(after)}` : ""}`;
  }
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
