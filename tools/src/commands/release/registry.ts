// Finds the registry to publish to, and looks up what it already has.

import findCredentials from "registry-auth-token";
import { EnvHttpProxyAgent, interceptors, request } from "undici";
import type { Digest } from "../../base/digest.js";
import { isObject, type JsonObject } from "../../base/json.js";
import { Problem, type Warn } from "../../base/problem.js";
import { complaintOf } from "../../base/process.js";
import {
  createRetry,
  isTransientStatus,
  parseRetryAfter,
  type Retry,
  TransientProblem,
} from "../../base/retry.js";
import { runPnpm } from "../../checkout/turbo/index.js";

/** An npm registry, with the credentials that the user's npm configuration has for it. */
export interface Registry {
  /** The address, which ends with a slash. */
  readonly url: string;
  readonly credentials?: { readonly type: string; readonly token: string };
  readonly retry: Retry;
}

/** What a registry has of one version of a package. */
export interface Presence {
  /** `lacking`: the registry has only other versions. `unknown`: it has no such package. */
  readonly state: "published" | "lacking" | "unknown";
  /** Whether this version is deprecated or, if it is lacking, whether all the others are. */
  readonly deprecated?: boolean;
  readonly contentDigest?: Digest;
}

const timeouts = { headersTimeout: 30_000, bodyTimeout: 30_000 };
const dispatcher = new EnvHttpProxyAgent(timeouts).compose(
  interceptors.redirect({ maxRedirections: 5 }),
);

/**
 * Opens the registry at `address`, or else the one that pnpm is configured to use for the scope.
 */
export async function openRegistry(
  root: string,
  scope: string,
  address: string | undefined,
  warn: Warn,
): Promise<Registry> {
  const text = address ?? (await configuredAddress(root, scope));
  const url = URL.parse(text.replace(/\/*$/, "/"));
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search) {
    // The address is not repeated, as it may hold a token.
    const reason = "the address is not a plain http or https URL";
    throw new Problem(
      "the registry",
      reason,
      "Give one like https://npm.example.com/, and keep tokens in .npmrc.",
    );
  }
  return {
    url: url.href,
    credentials: findCredentials(url.href, { recursive: true }),
    retry: createRetry({ maxAttempts: 7, firstWaitMs: 1000, maxWaitMs: 600_000, warn }),
  };
}

async function configuredAddress(root: string, scope: string): Promise<string> {
  const { ok, stdout, stderr } = await runPnpm(["config", "list", "--json"], { cwd: root });
  if (!ok) {
    throw new Problem(
      "pnpm config",
      complaintOf(stderr),
      "Mend the configuration, or pass --registry.",
    );
  }
  const config = JSON.parse(stdout.toString());
  return config[`${scope}:registry`] ?? config.registry;
}

/** Asks for one version. Only a 404 means that it is not there; any other failure is thrown. */
export async function lookUp(registry: Registry, name: string, version: string): Promise<Presence> {
  const path = name.replace("/", "%2f");
  // Ask for the one version first, since that answer stays small as a package ages. Not every
  // registry serves it, so fall back to the list of all versions.
  const direct = await registry.retry(() => fetchJson(registry, `${path}/${version}`));
  if (direct?.version === version) return published(direct);

  const all = await registry.retry(() => fetchJson(registry, path));
  if (!all) return { state: "unknown" };
  if (all.name !== name) throw notARegistry(registry.url + path);
  const versions = isObject(all.versions) ? all.versions : {};
  const found = versions[version];
  if (isObject(found)) return published(found);
  return {
    state: "lacking",
    deprecated: Object.values(versions).every((other) => isObject(other) && other.deprecated),
  };
}

function published({ deprecated, contentDigest }: JsonObject): Presence {
  return {
    state: "published",
    deprecated: Boolean(deprecated),
    ...(typeof contentDigest === "string" && { contentDigest }),
  };
}

async function fetchJson(
  { url, credentials }: Registry,
  path: string,
): Promise<JsonObject | undefined> {
  const place = url + path;
  const headers = {
    accept: "application/json",
    ...(credentials && { authorization: `${credentials.type} ${credentials.token}` }),
  };
  const answer = await request(place, { headers, dispatcher })
    .then(async (response) => ({ ...response, text: await response.body.text() }))
    .catch((error: NodeJS.ErrnoException) => {
      throw registryBusy(place, `the look-up failed (${error.code ?? error.name})`);
    });

  const { statusCode: status } = answer;
  if (status === 404) return undefined;
  if (isTransientStatus(status)) {
    throw registryBusy(
      place,
      `the registry answered ${status}`,
      parseRetryAfter(answer.headers["retry-after"]),
    );
  }
  if (status !== 200) {
    throw new Problem(
      place,
      `the registry answered ${status}`,
      "Check its address, and your token for it in .npmrc.",
    );
  }
  try {
    return { ...JSON.parse(answer.text) };
  } catch {
    throw notARegistry(place);
  }
}

function notARegistry(place: string): Problem {
  return new Problem(
    place,
    "the answer is not a package's manifest",
    "Check that this is an npm registry's address.",
  );
}

/** Makes the problem for a registry or network failure that is worth retrying. */
export function registryBusy(place: string, reason: string, waitMs?: number): TransientProblem {
  const remedy = "Run the release again later; it goes on where it stopped.";
  return new TransientProblem(place, reason, remedy, waitMs);
}
