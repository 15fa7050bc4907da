import { RE2JS } from "re2js";

const compiled = new Map<string, RE2JS | undefined>();
/** A CEL rule may take its pattern from the object, so there is no end to them. */
const mostCompiled = 2000;

/** A pattern as Go reads it, which matches in linear time; or nothing, if Go refuses it. */
export function compilePattern(source: string): RE2JS | undefined {
  if (compiled.has(source)) return compiled.get(source);
  if (compiled.size >= mostCompiled) compiled.clear();
  try {
    compiled.set(source, RE2JS.compile(source));
  } catch {
    compiled.set(source, undefined);
  }
  return compiled.get(source);
}
