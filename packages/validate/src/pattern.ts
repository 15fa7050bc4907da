import { RE2JS, RE2JSSyntaxException } from "re2js";

/** re2js failed for a reason other than the pattern's syntax. This never becomes a verdict. */
export class PatternEngineError extends Error {}

const cache = new Map<string, RE2JS | undefined>();
/** The cache needs a limit, because a CEL rule can take its pattern from the object. */
const maxCachedPatterns = 2000;

/** Compiles a pattern as Go does, to match in linear time. Returns undefined for a syntax error. */
export function compilePattern(source: string): RE2JS | undefined {
  if (cache.has(source)) return cache.get(source);
  if (cache.size >= maxCachedPatterns) cache.clear();
  const pattern = compileUncached(source);
  cache.set(source, pattern);
  return pattern;
}

function compileUncached(source: string): RE2JS | undefined {
  try {
    return RE2JS.compile(source);
  } catch (cause) {
    if (cause instanceof RE2JSSyntaxException) return undefined;
    throw new PatternEngineError(`re2js failed to compile the pattern ${source}`, { cause });
  }
}
