// Finds the registry to publish to, and looks up what it already has.

import findCredentials from "registry-auth-token";
import { EnvHttpProxyAgent, interceptors, request } from "undici";
import { parsePlainAddress } from "../../base/address.js";
import type { JsonObject } from "../../base/json.js";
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

const laterRemedy = "Run the release again later; it goes on where it stopped.";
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
  const url = parsePlainAddress(text.replace(/\/*$/, "/"));
  if (!url) {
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

/**
 * Asks for a package's packument, the one request that every registry answers. Only a 404 means
 * that there is none; any other failure is thrown.
 */
export async function fetchPackument(
  registry: Registry,
  name: string,
  maxSeconds = 60,
): Promise<JsonObject | undefined> {
  const path = name.replace("/", "%2f");
  const packument = await registry.retry(() => fetchJson(registry, path, maxSeconds));
  if (packument && packument.name !== name) throw notARegistry(registry.url + path);
  return packument;
}

async function fetchJson(
  { url, credentials }: Registry,
  path: string,
  maxSeconds: number,
): Promise<JsonObject | undefined> {
  const place = url + path;
  const headers = {
    accept: "application/json",
    ...(credentials && { authorization: `${credentials.type} ${credentials.token}` }),
  };
  const signal = AbortSignal.timeout(maxSeconds * 1000);
  const answer = await request(place, { headers, dispatcher, signal })
    .then(async (response) => ({ ...response, text: await response.body.text() }))
    .catch((error: NodeJS.ErrnoException) => {
      if (signal.aborted) {
        throw new Problem(place, `the answer took over ${maxSeconds} seconds`, laterRemedy);
      }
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
  return new TransientProblem(place, reason, laterRemedy, waitMs);
}
