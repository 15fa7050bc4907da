// An address as Go's `net/mail` reads it: `a@b`, `Name <a@b>`, `a@b (Name)`, or a group of one.
import { compilePattern } from "../pattern.js";
import { parseIp } from "./ip.js";

const space = "[ \\t]*";
const atomCharacter = "[-\\w!#$%&'*+/=?^`{|}~\\x{80}-\\x{10ffff}]";
const dotAtom = `${atomCharacter}+(?:\\.${atomCharacter}+)*`;
const quotedCharacter = String.raw`(?:[^"\\\x00-\x08\x0a-\x1f\x7f]|\\[^\x00-\x08\x0a-\x1f\x7f])`;
const address = `${space}(?:${dotAtom}|"${quotedCharacter}+")@${space}(?:${dotAtom}|\\[([\\da-fA-F.:]+)\\])`;
const phrase = `(?:${space}(?:${atomCharacter}|\\.|"${quotedCharacter}*"))+`;
const mailbox = `(?:${address}|(?:${phrase})?${space}<${address}>)`;
const whole = `^(?:${mailbox}|${phrase}${space}:${mailbox}((?s:[ \\t(].*)?);)((?s:.*))$`;

/** The `email` format. */
export function isEmail(text: string): boolean {
  const groups = compilePattern(whole)?.matcher(text);
  if (!groups?.matches()) return false;
  const literals = [1, 2, 3, 4].map((index) => groups.group(index));
  const trailers = [5, 6].map((index) => groups.group(index) ?? "");
  return literals.every((literal) => literal === null || parseIp(literal)) && trailers.every(isComments);
}

/** Whether a text is only spaces and comments, which may nest. */
function isComments(text: string): boolean {
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    if (text[at] === "(") depth++;
    else if (depth === 0 && text[at] !== " " && text[at] !== "\t") return false;
    else if (text[at] === ")") depth--;
    else if (text[at] === "\\") at++;
  }
  return depth === 0;
}
