import { setFlagsFromString } from "node:v8";

/**
 * Tunes V8 for a process that lives a second or two. Inlining the recursive walks over schemas costs the optimizer
 * more than it ever wins back there: about a quarter of `crds generate`'s CPU time.
 */
export function expectShortRun(): void {
  setFlagsFromString("--no-turbo-inlining");
}
