import { STATUS_CODES } from "node:http";
import type { Context } from "../auth/kubeconfig.js";
import { proxyFor } from "../auth/proxy.js";
import { ApiError, type Cause, ConnectionError } from "../errors.js";
import { isObject } from "../raw.js";
import type { Request } from "./send.js";

/** The body of the server's errors. */
export interface Status {
  readonly code: number;
  readonly reason?: string;
  readonly message?: string;
  readonly details?: { readonly causes?: readonly Cause[] };
}

/** Parses an error's body. A proxy or an unknown path answers in plain text or HTML. */
export function parseStatus(code: number, body: string): Status {
  try {
    const status: unknown = JSON.parse(body);
    if (isObject(status) && status.kind === "Status") return { ...status, code };
  } catch {
    // The body is not JSON, so it is quoted below.
  }
  const excerpt = body.replace(/\s+/g, " ").trim().slice(0, 200);
  return { code, message: `The server answered ${code}${excerpt && `: ${excerpt}`}` };
}

/** Creates the error for a failed response, or for a watch's `ERROR` event. */
export function apiError(status: Status, context: Context): ApiError {
  const reason = status.reason || (STATUS_CODES[status.code] ?? "Unknown").replaceAll(" ", "");
  return new ApiError(describeStatus(status, context), status.code, reason, status.details?.causes);
}

function describeStatus(
  { code, message = `The server answered ${code}`, details }: Status,
  { name, server }: Context,
): string {
  if (code === 401) {
    const remedy = "log in again, or renew them";
    return `${server} refused the credentials of the context ${name}: ${remedy}.`;
  }
  if (code === 403 && / cannot \w+ resource /.test(message)) {
    const remedy = `have an administrator grant that right, or use another context than ${name}`;
    return `${message}: ${remedy}.`;
  }
  if (details?.causes?.some(({ reason }) => reason === "FieldManagerConflict")) {
    return `${message}\nLeave out what another manager owns, or take it over with force: true.`;
  }
  // Only the matched part is kept, because for a patch the server first quotes the whole object.
  const unknown = unknownFieldPattern.exec(message);
  if (!unknown) return message;
  const remedy = "check the spelling, or install the CRD that the package was made from";
  return `The cluster's CRD lacks a field that was sent (${unknown[1] ?? unknown[2]}): ${remedy}.`;
}

const unknownFieldPattern =
  /strict decoding error: (unknown field .*)$|(\.\S+: field not declared in schema)/;

const unreachableCodes = new Set([
  "ECONNREFUSED",
  "ENOTFOUND",
  "EAI_AGAIN",
  "EHOSTUNREACH",
  "ENETUNREACH",
]);

/** Whether a connection was made and then lost, so that the server may have seen the request. */
export function isConnectionReset(error: unknown): boolean {
  const code = error instanceof ConnectionError && (error.cause as NodeJS.ErrnoException).code;
  return code === "ECONNRESET" || code === "EPIPE";
}

/** Creates the error for a request whose response was missing or incomplete. */
export function connectionError(
  cause: NodeJS.ErrnoException,
  { method }: Request,
  context: Context,
): ConnectionError {
  const { code = "", message } = cause;
  const cluster = context.config.getCurrentCluster();
  const proxy = cluster && proxyFor(cluster);
  const route = proxy ? `, through the proxy ${new URL(proxy).host}` : "";
  const server = `${context.server} (context ${context.name}${route})`;
  const fail = (text: string): ConnectionError => new ConnectionError(text, { cause });
  if (unreachableCodes.has(code)) {
    const what = code === "ECONNREFUSED" ? "refused the connection" : `cannot be reached (${code})`;
    const remedy = `check that the ${proxy ? "proxy" : "cluster"} is running`;
    return fail(`${server} ${what}: ${remedy}, or choose another context.`);
  }
  // This is how client-node's agent reports a refused tunnel. The server has seen nothing.
  const refusal = proxy && /^Bad response: (\d+)$/.exec(message)?.[1];
  if (refusal) {
    const remedy =
      refusal === "407"
        ? "put a user and a password that it accepts into its address"
        : "check that it may reach the cluster, or do without it";
    return fail(`${server} cannot be reached, as the proxy answered ${refusal}: ${remedy}.`);
  }
  if (/CERT|TLS|SSL|SIGNATURE|EPROTO/.test(code)) {
    const remedy = "check the kubeconfig's address and certificates";
    return fail(`TLS with ${server} failed (${message.trim()}): ${remedy}.`);
  }
  const remedy =
    method === "GET"
      ? "check the network, and try again"
      : "read the object to see if the write was made";
  return fail(`${server} gave no whole answer (${message}): ${remedy}.`);
}
