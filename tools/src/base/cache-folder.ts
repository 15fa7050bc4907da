import { homedir } from "node:os";
import { join, resolve } from "node:path";

/**
 * Returns the folder in which commands keep what they fetched for this user. It may not exist yet,
 * and is safe to delete.
 */
export function cacheFolder(): string {
  const { CRDS_CACHE, XDG_CACHE_HOME } = process.env;
  return resolve(CRDS_CACHE || join(XDG_CACHE_HOME || platformCaches(), "crds"));
}

function platformCaches(): string {
  if (process.platform === "darwin") return join(homedir(), "Library", "Caches");
  if (process.platform !== "win32") return join(homedir(), ".cache");
  return process.env.LOCALAPPDATA || join(homedir(), "AppData", "Local");
}
