// Rules must escape the name of a field if it is not a CEL identifier.
import { getOwn } from "../json.js";

const reservedWords = new Set([
  ..."true false null in as break const continue else for function if".split(" "),
  ..."import let loop package namespace return var void while".split(" "),
]);

/** Whether a rule must escape this field name. */
export function isEscaped(name: string): boolean {
  const needsEscape = /__|[-./]/.test(name);
  const canBeEscaped = /^(?!\d)[-./\w]+$/.test(name);
  return reservedWords.has(name) || (needsEscape && canBeEscaped);
}

const escapes: { readonly [word: string]: string } = {
  underscores: "__",
  dot: ".",
  dash: "-",
  slash: "/",
};

/** Returns a field's name in the schema: `x__dash__y` is `x-y`, and `__if__` is `if`. */
export function unescapeField(name: string): string {
  return name.replace(/__([a-z]+)__/g, (_, word: string) => getOwn(escapes, word) ?? word);
}

/** Whether a rule may spell a field's name this way. A reserved word need not be escaped. */
export function isSpellingOf(name: string, spelling: string): boolean {
  if (reservedWords.has(name)) return spelling === name || spelling === `__${name}__`;
  const wordOf = (sign: string): unknown =>
    Object.keys(escapes).find((word) => escapes[word] === sign);
  return spelling === name.replace(/__|[-./]/g, (sign) => `__${wordOf(sign)}__`);
}
