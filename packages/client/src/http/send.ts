import { Agent as HttpAgent, request as httpRequest, type IncomingMessage } from "node:http";
import { Agent as HttpsAgent, request as httpsRequest, type RequestOptions } from "node:https";
import { onAbort } from "../time.js";

/** One request to the API server. */
export interface Request {
  readonly method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  /** The path must already be escaped. */
  readonly path: string;
  readonly query?: { readonly [name: string]: string | number | boolean | undefined };
  readonly body?: unknown;
  readonly contentType?: string;
  /** Parses the response, in place of `JSON.parse`. */
  readonly parse?: (json: string) => unknown;
  readonly signal?: AbortSignal | undefined;
}

/** Sends a request once, with client-node's credentials. Resolves when the headers arrive. */
export type Send = (
  request: Request,
  payload: Buffer | undefined,
  credentials: RequestOptions,
) => Promise<IncomingMessage>;

/**
 * Creates the function that sends requests to one server.
 *
 * @param timeout How many milliseconds a connection may stay silent.
 */
export function createSend(server: string, timeout: number): Send {
  const url = new URL(server);
  const secure = url.protocol === "https:";
  // client-node's agents make a new TLS handshake for each request. This one pools sockets by their
  // TLS options, so a rotated certificate gets new sockets. Idle sockets do not keep Node running.
  const pool = new (secure ? HttpsAgent : HttpAgent)({
    keepAlive: true,
    keepAliveMsecs: 30_000,
    timeout: 5_000,
  });

  return (request, payload, credentials) =>
    new Promise((resolve, reject) => {
      const { method, path, query = {}, contentType = "application/json", signal } = request;
      const outgoing = (secure ? httpsRequest : httpRequest)(url, {
        ...credentials,
        agent: credentials.agent ?? pool,
        method,
        path: url.pathname.replace(/\/+$/, "") + path + formatQuery(query),
        timeout,
        headers: {
          accept: "application/json",
          "accept-encoding": "gzip",
          "user-agent": "crds-client",
          ...(payload && { "content-type": contentType, "content-length": payload.length }),
          ...credentials.headers,
        },
      });
      let incoming: IncomingMessage | undefined;
      const fail = (error: Error): void => {
        (incoming ?? outgoing).destroy(error);
        // A request that still waits for a proxy's tunnel has no socket, and so emits no error yet.
        reject(error);
      };
      outgoing.on("error", reject);
      outgoing.on("timeout", () =>
        fail(Object.assign(new Error(`silent for ${timeout} ms`), { code: "ETIMEDOUT" })),
      );
      outgoing.on("response", (response) => {
        incoming = response;
        resolve(response);
      });
      // Node's own `signal` option stays active after the request, and would destroy a socket that
      // has gone back to the pool.
      const release = onAbort(signal, () => fail(new Error("aborted")));
      outgoing.on("close", release).end(payload);
    });
}

function formatQuery(query: NonNullable<Request["query"]>): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  const search = new URLSearchParams(
    given.map(([name, value]): [string, string] => [name, String(value)]),
  );
  return given.length > 0 ? `?${search}` : "";
}
