import { setFlagsFromString } from "node:v8";

/**
 * Tunes V8 for a short process, in which optimizing the walks over schemas costs more CPU time than it wins back.
 * For seconds of work that holds for inlining, and for a tenth of a second for the optimizer as a whole.
 */
export function expectShortRun(length: "seconds" | "an instant"): void {
  setFlagsFromString(length === "seconds" ? "--no-turbo-inlining" : "--no-opt");
  // By default the heap may reach four times what is live, mostly with groups that are done.
  setFlagsFromString("--heap-growing-percent=50");
}
