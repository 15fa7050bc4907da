/** Whether tests may fetch from the real upstreams, as they do under `.ci/run --upstream`. */
export const isRealUpstream: boolean = process.env.CRDS_UPSTREAM === "real";

/** Keeps a test from reaching the real upstreams unasked. */
export function requireUpstream(): void {
  if (process.env.CRDS_GIT_MIRROR || isRealUpstream) return;
  throw new Error("Set CRDS_GIT_MIRROR to a mirror of the sources, or CRDS_UPSTREAM to `real`.");
}
