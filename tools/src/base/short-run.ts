import { setFlagsFromString } from "node:v8";

/**
 * Tunes V8 for a short process, where optimizing the schema walks costs more CPU than it saves. A
 * run of seconds turns off inlining; one of a tenth of a second turns off the whole optimizer.
 */
export function expectShortRun(length: "seconds" | "an instant"): void {
  setFlagsFromString(length === "seconds" ? "--no-turbo-inlining" : "--no-opt");
  // By default the heap may grow to four times the live data, mostly holding finished groups.
  setFlagsFromString("--heap-growing-percent=50");
}

/**
 * Tunes V8 for passing many small inputs through many functions. By default it compiles each such
 * function again inside each of its callers, which costs more CPU than it saves.
 */
export function expectManySmallInputs(): void {
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=200");
}
