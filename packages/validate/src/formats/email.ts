// An address as Go's `net/mail` reads it: `a@b`, `Name <a@b>`, `a@b (Name)`, or a group of one.
import { compilePattern } from "../pattern.js";
import { parseIp } from "./ip.js";

const space = "[ \\t]*";
const atomCharacter = "[-\\w!#$%&'*+/=?^`{|}~\\x{80}-\\x{10ffff}]";
const dotAtom = `${atomCharacter}+(?:\\.${atomCharacter}+)*`;
const quotedCharacter = String.raw`(?:[^"\\\x00-\x08\x0a-\x1f\x7f]|\\[^\x00-\x08\x0a-\x1f\x7f])`;
const address = `${space}(?:${dotAtom}|"${quotedCharacter}+")@${space}(?:${dotAtom}|\\[([\\da-fA-F.:]+)\\])`;
const commentAround = (inner: string): string => String.raw`\((?:[^()\\]|\\.${inner})*\)`;
const comment = commentAround(`|${commentAround(`|${commentAround("")}`)}`);
const gap = `(?:[ \\t]|${comment})*`;
const phrase = `${space}(?:(?:${atomCharacter}|\\.|"${quotedCharacter}*")${gap})+`;
const mailbox = `(?:${address}|(?:${phrase})?${space}<${address}>)`;
const whole = `(?s)(?:${mailbox}|${phrase}:${mailbox}${gap};)${gap}`;

/** The `email` format. Comments may nest three deep. */
export function isEmail(text: string): boolean {
  const match = compilePattern(whole)?.matcher(text);
  if (!match?.matches()) return false;
  return [1, 2, 3, 4]
    .map((index) => match.group(index))
    .every((literal) => literal === null || parseIp(literal));
}
