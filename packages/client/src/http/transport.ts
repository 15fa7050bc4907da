import type { IncomingMessage } from "node:http";
import type { RequestOptions } from "node:https";
import { isDeepStrictEqual } from "node:util";
import { ClientError, ConnectionError } from "../errors.js";
import { backoff, sleep, unlessAborted } from "../time.js";
import type { Warn } from "../warnings.js";
import { encodeBody, readLines, readText } from "./body.js";
import {
  apiError,
  connectionError,
  isConnectionReset,
  parseStatus,
  type Status,
} from "./failures.js";
import { parseRetryAfter, parseWarnings } from "./headers.js";
import type { Context } from "./kubeconfig.js";
import { createSend, type Request } from "./send.js";

/** Exchanges JSON with one API server. Objects never pass through client-node's serializer. */
export interface Transport {
  /** Sends a request, and parses the response. */
  json<T>(request: Request): Promise<T>;
  /** Resolves once the server has accepted a watch. Its `ERROR` events are thrown. */
  events<T>(request: Request): Promise<AsyncIterable<T>>;
}

const maxRetries = 8;
const maxRetryAfter = 120_000;

/**
 * Creates a transport that retries failed requests where that is safe.
 *
 * @param load Loads the context. It is called again after a 401, to find renewed credentials.
 */
export function createTransport(
  load: (context?: string) => Context,
  timeout: number,
  warn: Warn,
): Transport {
  let context = load();
  const send = createSend(context.server, timeout);

  /** Throws the signal's reason if the request was aborted, and a `ConnectionError` otherwise. */
  function throwInterrupted(request: Request, error: unknown): never {
    request.signal?.throwIfAborted();
    throw connectionError(error as Error, request, context);
  }

  /** Reads the kubeconfig again. Returns whether its credentials differ from the refused ones. */
  async function renewCredentials(
    refused: RequestOptions,
    signal: AbortSignal | undefined,
  ): Promise<boolean> {
    try {
      const reloaded = load(context.name);
      if (reloaded.server === context.server) context = reloaded;
    } catch {
      // The file is gone or half written. The 401 is the error to report.
    }
    const identity = ({ headers, auth, cert }: RequestOptions): unknown[] => [headers, auth, cert];
    const current = await loadCredentials(context, signal);
    return !isDeepStrictEqual(identity(refused), identity(current));
  }

  /**
   * Sends a request, with retries. A write is retried only if the server surely did not make it.
   */
  async function open(request: Request): Promise<IncomingMessage> {
    const { method, signal } = request;
    const payload = encodeBody(request);
    for (let retries = 0; ; retries++) {
      signal?.throwIfAborted();
      const credentials = await loadCredentials(context, signal);
      const response = await send(request, payload, credentials).catch((error) =>
        throwInterrupted(request, error),
      );
      const { statusCode: code = 0, headers } = response;
      if (code >= 200 && code < 300) return response;
      const error = apiError(parseStatus(code, await readBody(request, response)), context);
      if (retries === maxRetries) throw error;
      if (code === 401 && retries === 0 && (await renewCredentials(credentials, signal))) continue;
      const defaultPause = code === 429 ? backoff(retries, 250, 5_000) : Infinity;
      const pause = parseRetryAfter(headers) ?? defaultPause;
      const isRetryable = code === 429 || (code >= 500 && method === "GET");
      if (!isRetryable || pause > maxRetryAfter) throw error;
      await sleep(pause, signal);
    }
  }

  async function readBody(request: Request, response: IncomingMessage): Promise<string> {
    const text = await readText(response).catch((error) => throwInterrupted(request, error));
    for (const message of parseWarnings(response.headers)) warn({ code: "Server", message });
    return text;
  }

  async function json<T>(request: Request, retries = 0): Promise<T> {
    try {
      return parseJson(await readBody(request, await open(request)), context);
    } catch (error) {
      // The other end can close a pooled socket just as it is reused.
      if (request.method === "GET" && isConnectionReset(error) && retries < 2) {
        return json(request, retries + 1);
      }
      throw error;
    }
  }

  async function* readEvents<T>(request: Request, response: IncomingMessage): AsyncGenerator<T> {
    try {
      for (const message of parseWarnings(response.headers)) warn({ code: "Server", message });
      const lines = readLines(response);
      for (;;) {
        const line = await lines.next().catch((error) => throwInterrupted(request, error));
        if (line.done) return;
        const event = parseJson<{ type: string; object: Status }>(line.value, context);
        if (event.type === "ERROR") throw apiError(event.object, context);
        yield event as T;
      }
    } finally {
      response.destroy();
    }
  }

  return { json, events: async (request) => readEvents(request, await open(request)) };
}

/** Runs for each request, so that client-node can renew a token or reread a certificate. */
async function loadCredentials(
  { name, server, config }: Context,
  signal?: AbortSignal,
): Promise<RequestOptions> {
  const cluster = config.getCurrentCluster();
  if (cluster?.server !== server) {
    throw new ClientError(`The context ${name} no longer leads to ${server}: connect again.`);
  }
  const options: RequestOptions = {};
  await unlessAborted(config.applyToHTTPSOptions(options), signal).catch((cause: Error) => {
    signal?.throwIfAborted();
    const remedy = "mend its entry in the kubeconfig, or log in again";
    throw new ConnectionError(
      `The context ${name} cannot be used (${cause.message.trim()}): ${remedy}.`,
      { cause },
    );
  });
  // A token that is read from a file ends in a line break, which a header must not contain.
  const headers = Object.entries(options.headers ?? {}).map(([header, value]) => [
    header,
    String(value).trim(),
  ]);
  // Only a proxy needs client-node's agent.
  return {
    ...options,
    headers: Object.fromEntries(headers),
    agent: cluster.proxyUrl ? options.agent : undefined,
  };
}

function parseJson<T>(text: string, { server }: Context): T {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new ClientError(
      `${server} did not answer in JSON: check that it is a Kubernetes API server.`,
      { cause },
    );
  }
}
