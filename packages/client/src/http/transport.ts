import type { IncomingMessage } from "node:http";
import type { RequestOptions } from "node:https";
import { isDeepStrictEqual } from "node:util";
import { ClientError, ConnectionError } from "../errors.js";
import { backoff, sleep, unlessAborted } from "../time.js";
import type { Warn } from "../warnings.js";
import { payloadOf, readLines, readText } from "./body.js";
import { apiError, connectionError, type Status, statusOf, wasCut } from "./failures.js";
import { retryAfterOf, warningsOf } from "./headers.js";
import type { Context } from "./kubeconfig.js";
import { createSend, type Request } from "./send.js";

/** JSON to and from one API server. Objects pass as they are: client-node's serializer never sees them. */
export interface Transport {
  json<T>(request: Request): Promise<T>;
  /** Resolves once the server has accepted a watch. Its `ERROR` events are thrown. */
  events<T>(request: Request): Promise<AsyncIterable<T>>;
}

const mostRetries = 8;
const longestRetryAfter = 120_000;

/** @param load Is called again after a 401, to find credentials that were renewed meanwhile. */
export function createTransport(
  load: (context?: string) => Context,
  timeout: number,
  warn: Warn,
): Transport {
  let context = load();
  const send = createSend(context.server, timeout);

  /** Throws the signal's reason if that is why a request broke off, and a `ConnectionError` if not. */
  function brokeOff(request: Request, error: unknown): never {
    request.signal?.throwIfAborted();
    throw connectionError(error as Error, request, context);
  }

  /** Reads the kubeconfig again, and says whether it now gives other credentials than those that were refused. */
  async function renewed(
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
    return !isDeepStrictEqual(identity(refused), identity(await credentialsOf(context, signal)));
  }

  /** Repeats a write only after an answer that proves that it was not made. */
  async function open(request: Request): Promise<IncomingMessage> {
    const { method, signal } = request;
    const payload = payloadOf(request);
    for (let retries = 0; ; retries++) {
      signal?.throwIfAborted();
      const credentials = await credentialsOf(context, signal);
      const response = await send(request, payload, credentials).catch((error) =>
        brokeOff(request, error),
      );
      const { statusCode: code = 0, headers } = response;
      if (code >= 200 && code < 300) return response;
      const error = apiError(statusOf(code, await textOf(request, response)), context);
      if (retries === mostRetries) throw error;
      if (code === 401 && retries === 0 && (await renewed(credentials, signal))) continue;
      const pause =
        retryAfterOf(headers) ?? (code === 429 ? backoff(retries, 250, 5_000) : Infinity);
      const repeatable = code === 429 || (code >= 500 && method === "GET");
      if (!repeatable || pause > longestRetryAfter) throw error;
      await sleep(pause, signal);
    }
  }

  async function textOf(request: Request, response: IncomingMessage): Promise<string> {
    const text = await readText(response).catch((error) => brokeOff(request, error));
    for (const message of warningsOf(response.headers)) warn({ code: "Server", message });
    return text;
  }

  async function json<T>(request: Request, retries = 0): Promise<T> {
    try {
      return parse(await textOf(request, await open(request)), context);
    } catch (error) {
      // A pooled socket may be closed by the other end just as it is used again.
      if (request.method === "GET" && wasCut(error) && retries < 2)
        return json(request, retries + 1);
      throw error;
    }
  }

  async function* eventsOf<T>(request: Request, response: IncomingMessage): AsyncGenerator<T> {
    try {
      for (const message of warningsOf(response.headers)) warn({ code: "Server", message });
      const lines = readLines(response);
      for (;;) {
        const line = await lines.next().catch((error) => brokeOff(request, error));
        if (line.done) return;
        const event = parse<{ type: string; object: Status }>(line.value, context);
        if (event.type === "ERROR") throw apiError(event.object, context);
        yield event as T;
      }
    } finally {
      response.destroy();
    }
  }

  return { json, events: async (request) => eventsOf(request, await open(request)) };
}

/** Asked for each request, so that client-node can renew a token or read a certificate again. */
async function credentialsOf(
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
  // A token that is read from a file comes with its line break, which no header may hold.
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

function parse<T>(text: string, { server }: Context): T {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new ClientError(
      `${server} did not answer in JSON: check that it is a Kubernetes API server.`,
      { cause },
    );
  }
}
