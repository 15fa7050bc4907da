import { Agent as HttpAgent, request as httpRequest, type IncomingMessage } from "node:http";
import { Agent as HttpsAgent, request as httpsRequest, type RequestOptions } from "node:https";
import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { onAbort } from "../time.js";

/** One request to the API server. */
export interface Request {
  readonly method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  /** Already escaped. */
  readonly path: string;
  readonly query?: { readonly [name: string]: string | number | boolean | undefined };
  readonly body?: unknown;
  readonly contentType?: string;
  readonly signal?: AbortSignal | undefined;
}

/** Sends a request once, with the options that client-node gave, and resolves when the headers have arrived. */
export type Send = (request: Request, credentials: RequestOptions) => Promise<IncomingMessage>;

/** @param timeout How many milliseconds a connection may stay silent. */
export function createSend(server: string, timeout: number): Send {
  const url = new URL(server);
  const secure = url.protocol === "https:";
  // client-node's agents shake hands anew for each request. This one pools sockets by their TLS options, so a rotated
  // certificate gets new ones. An idle socket does not keep the process alive.
  const pool = new (secure ? HttpsAgent : HttpAgent)({ keepAlive: true, keepAliveMsecs: 30_000, timeout: 5_000 });

  return ({ method, path, query = {}, body, contentType = "application/json", signal }, credentials) =>
    new Promise((resolve, reject) => {
      const payload = body === undefined ? undefined : encode(body, contentType);
      const outgoing = (secure ? httpsRequest : httpRequest)(url, {
        ...credentials,
        agent: credentials.agent ?? pool,
        method,
        path: url.pathname.replace(/\/+$/, "") + path + searchOf(query),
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
      const fail = (error: Error): void => void (incoming ?? outgoing).destroy(error);
      outgoing.on("error", reject);
      outgoing.on("timeout", () => fail(Object.assign(new Error(`silent for ${timeout} ms`), { code: "ETIMEDOUT" })));
      outgoing.on("response", (response) => {
        incoming = response;
        resolve(response);
      });
      // Node's own `signal` option would outlast the request, and destroy a socket that has gone back to the pool.
      const release = onAbort(signal, () => fail(new Error("aborted")));
      outgoing.on("close", release).end(payload);
    });
}

/** The server takes a server-side apply only as YAML, of which JSON is nearly a part. */
export const applyPatch = "application/apply-patch+yaml";

function encode(body: unknown, contentType: string): Buffer {
  const json = JSON.stringify(body);
  if (contentType !== applyPatch) return Buffer.from(json);
  // JSON lets these stand in a string. YAML refuses them, or takes them for line breaks.
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return Buffer.from(json.replace(/[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g, escaped));
}

function searchOf(query: NonNullable<Request["query"]>): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  const search = new URLSearchParams(given.map(([name, value]): [string, string] => [name, String(value)]));
  return given.length > 0 ? `?${search}` : "";
}

/** The whole body. */
export async function readText(response: IncomingMessage): Promise<string> {
  const chunks: Buffer[] = [];
  for await (const chunk of unzipped(response)) chunks.push(chunk);
  return Buffer.concat(chunks).toString();
}

/** The body's lines as they arrive. A last line that was cut short is dropped. */
export async function* readLines(response: IncomingMessage): AsyncGenerator<string> {
  let rest = "";
  for await (const chunk of unzipped(response).setEncoding("utf8")) {
    const lines: string[] = chunk.split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    yield* lines.filter((line) => line.trim() !== "");
  }
}

function unzipped(response: IncomingMessage): Readable {
  if (response.headers["content-encoding"] !== "gzip") return response;
  // An error reaches whoever reads the result.
  return pipeline(response, createGunzip({ chunkSize: 256 * 1024 }), () => {});
}
