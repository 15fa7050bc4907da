// Reads from the registry of a scope. It asks only for what a static file server can give.
import { STATUS_CODES } from "node:http";
import readNpmConfig from "@pnpm/npm-conf";
import findCredentials from "registry-auth-token";
import { EnvHttpProxyAgent, interceptors, request } from "undici";
import { parsePlainAddress } from "../../../base/address.js";
import { Problem, type Warn } from "../../../base/problem.js";
import {
  createRetry,
  isTransientStatus,
  parseRetryAfter,
  TransientProblem,
} from "../../../base/retry.js";

/** The registries that npm's configuration, or a flag, gives the scopes. */
export interface Registries {
  /** Returns the address of a package's document, which lists its versions. */
  readonly addressOf: (name: string) => URL;
  /** Downloads a file, with the token that npm has for it. Returns undefined for a 404. */
  readonly get: (url: URL) => Promise<Buffer | undefined>;
}

const dispatcher = new EnvHttpProxyAgent({
  headersTimeout: 30_000,
  bodyTimeout: 30_000,
  maxResponseSize: 64 * 2 ** 20,
  proxyTunnel: false,
}).compose(interceptors.redirect({ maxRedirections: 5 }));

/** Opens the registry at `address` for every scope, or else the one that npm has for each. */
export function openRegistries(address: string | undefined, warn: Warn): Registries {
  // A bare `_auth` is for no address in particular, so it is sent to none.
  const { _auth, ...npmrc } = readNpmConfig().config.snapshot;
  const retry = createRetry({ maxAttempts: 3, firstWaitMs: 500, maxWaitMs: 30_000, warn });
  return {
    addressOf: (name) => {
      const [scope = ""] = name.split("/");
      const registry = parseAddress(address ?? npmrc[`${scope}:registry`], scope);
      return new URL(name.replace("/", "%2f"), registry);
    },
    get: (url) => {
      const credentials = findCredentials(url.href, { recursive: true, npmrc });
      return retry(() => get(url, credentials && `${credentials.type} ${credentials.token}`));
    },
  };
}

function parseAddress(address: string | undefined, scope: string): URL {
  if (!address) {
    // On npm's default registry, the scope may be a stranger's.
    const remedy = `Add the line \`${scope}:registry=<address>\` to .npmrc, or pass --registry.`;
    throw new Problem("--fetch", `npm has no registry for the scope ${scope}`, remedy);
  }
  const url = parsePlainAddress(address.endsWith("/") ? address : `${address}/`);
  if (url) return url;
  // The address is not repeated, as it may hold a token.
  const remedy = "Give one like https://npm.example.com/, and keep tokens in .npmrc.";
  throw new Problem(`the registry of ${scope}`, "the address is not a plain http(s) URL", remedy);
}

async function get(url: URL, authorization: string | undefined): Promise<Buffer | undefined> {
  const place = url.origin + url.pathname;
  const remedy = "Check the address, the network and the proxy settings.";
  const unreachable = (error: NodeJS.ErrnoException): never => {
    const reason = `the registry cannot be reached: ${error.message || error.code}`;
    throw new TransientProblem(place, reason, remedy);
  };
  const { statusCode, headers, body } = await request(url, {
    dispatcher,
    headers: { "user-agent": "crds", authorization },
    signal: AbortSignal.timeout(300_000),
  }).catch(unreachable);
  if (statusCode === 200) return Buffer.from(await body.arrayBuffer().catch(unreachable));
  await body.dump();
  if (statusCode === 404) return undefined;

  const reason = `the registry answers ${statusCode} ${STATUS_CODES[statusCode] ?? ""}`.trim();
  if (isTransientStatus(statusCode)) {
    throw new TransientProblem(place, reason, remedy, parseRetryAfter(headers["retry-after"]));
  }
  throw new Problem(place, reason, "Check the address, and its token in .npmrc.");
}
