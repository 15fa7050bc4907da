import type { IncomingMessage } from "node:http";
import { isDeepStrictEqual } from "node:util";
import { type Credentials, loadCredentials } from "../auth/credentials.js";
import type { Context } from "../auth/kubeconfig.js";
import { Logins } from "../auth/logins.js";
import { ClientError } from "../errors.js";
import { backoff, sleep } from "../time.js";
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
  const logins = new Logins();

  /** Throws the signal's reason if the request was aborted, and a `ConnectionError` otherwise. */
  function throwInterrupted(request: Request, error: unknown): never {
    request.signal?.throwIfAborted();
    throw connectionError(error as Error, request, context);
  }

  /** Reads the kubeconfig again. Returns whether its credentials differ from the refused ones. */
  async function renewCredentials(
    refused: Credentials,
    signal: AbortSignal | undefined,
  ): Promise<boolean> {
    try {
      const reloaded = load(context.name);
      if (reloaded.server === context.server) context = reloaded;
    } catch {
      // The file is gone or half written. The 401 is the error to report.
    }
    logins.forget(refused.login);
    const identity = ({ options }: Credentials): unknown[] => [
      options.headers,
      options.auth,
      options.cert,
    ];
    const current = await loadCredentials(context, { logins, timeout, signal });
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
      const credentials = await loadCredentials(context, { logins, timeout, signal });
      const response = await send(request, payload, credentials.options).catch((error) =>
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
      return parseJson(await readBody(request, await open(request)), context, request.parse);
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

function parseJson<T>(text: string, { server }: Context, parse: Request["parse"] = JSON.parse): T {
  try {
    return parse(text) as T;
  } catch (cause) {
    throw new ClientError(
      `${server} did not answer in JSON: check that it is a Kubernetes API server.`,
      { cause },
    );
  }
}
