// Go's `net/mail` accepts `a@b`, `Name <a@b>`, `a@b (Name)`, and a group with one member.
import { compilePattern } from "../pattern.js";
import { parseIp } from "./ip.js";

const space = "[ \\t]*";
const atomCharacter = "[-\\w!#$%&'*+/=?^`{|}~\\x{80}-\\x{10ffff}]";
const dotAtom = `${atomCharacter}+(?:\\.${atomCharacter}+)*`;
const quotedCharacter = String.raw`(?:[^"\\\x00-\x08\x0a-\x1f\x7f]|\\[^\x00-\x08\x0a-\x1f\x7f])`;
const localPart = `(?:${dotAtom}|"${quotedCharacter}+")`;
const domain = `(?:${dotAtom}|\\[([\\da-fA-F.:]+)\\])`;
const address = `${space}${localPart}@${space}${domain}`;
const commentAround = (inner: string): string => String.raw`\((?:[^()\\]|\\.${inner})*\)`;
const comment = commentAround(`|${commentAround(`|${commentAround("")}`)}`);
const gap = `(?:[ \\t]|${comment})*`;
const phrase = `${space}(?:(?:${atomCharacter}|\\.|"${quotedCharacter}*")${gap})+`;
const mailbox = `(?:${address}|(?:${phrase})?${space}<${address}>)`;
const emailPattern = `(?s)(?:${mailbox}|${phrase}:${mailbox}${gap};)${gap}`;

/** The `email` format. Comments may nest three deep. */
export function isEmail(text: string): boolean {
  const match = compilePattern(emailPattern)?.matcher(text);
  if (!match?.matches()) return false;
  // The pattern holds `domain` four times, and each copy captures an IP address in brackets.
  const ipLiterals = [1, 2, 3, 4].map((index) => match.group(index));
  return ipLiterals.every((literal) => literal === null || parseIp(literal));
}
