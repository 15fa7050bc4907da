import { RE2JS } from "re2js";

const compiled = new Map<string, RE2JS | undefined>();
/** A CEL rule may take its pattern from the object, so there is no end to them. */
const mostCompiled = 2000;

/** A pattern as Go reads it, which matches in linear time; or nothing, if Go refuses it. */
export function compilePattern(source: string): RE2JS | undefined {
  if (compiled.has(source)) return compiled.get(source);
  if (compiled.size >= mostCompiled) compiled.clear();
  compiled.set(source, compile(source));
  return compiled.get(source);
}

function compile(source: string): RE2JS | undefined {
  try {
    const pattern = RE2JS.compile(source);
    // re2js prefers its one-pass engine, which takes four times as long as its DFA to say yes or no.
    Object.assign(pattern.re2(), { onepass: null });
    return pattern;
  } catch {
    return undefined;
  }
}
