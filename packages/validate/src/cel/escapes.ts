// How a rule writes a field whose name is no CEL identifier.
import { own } from "../json.js";

const reserved =
  /^(true|false|null|in|as|break|const|continue|else|for|function|if|import|let|loop|package|namespace|return|var|void|while)$/;

/** Whether a rule writes this name otherwise than the schema does. */
export function isEscaped(name: string): boolean {
  return reserved.test(name) || (/__|[-./]/.test(name) && /^(?!\d)[-./\w]+$/.test(name));
}

const escapes: { readonly [word: string]: string } = {
  underscores: "__",
  dot: ".",
  dash: "-",
  slash: "/",
};

/** The name in the schema of a field as a rule writes it: `x__dash__y` is `x-y`, and `__if__` is `if`. */
export function unescapeField(name: string): string {
  return name.replace(/__([a-z]+)__/g, (_, word: string) => own(escapes, word) ?? word);
}
