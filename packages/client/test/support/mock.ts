import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { type ConnectOptions, connect, type Warning } from "@crds/client";
import { KubeConfig } from "@kubernetes/client-node";
import { onTestFinished } from "vitest";
import { freePorts } from "../../../../test/support/apiserver.js";

export type Answer = (response: ServerResponse) => unknown;

/**
 * A server that gives these answers in turn, for what a real one cannot be made to do. Then it
 * stays silent.
 */
export async function startMock(answers: Answer[], options: ConnectOptions = {}) {
  const requests: {
    method?: string;
    url: URL;
    headers: IncomingHttpHeaders;
    body: string;
    at: number;
  }[] = [];
  const [port] = await freePorts(1);
  const url = `http://127.0.0.1:${port}`;
  const server = createServer(async (request, response) => {
    const { method, headers } = request;
    requests.push({
      method,
      url: new URL(request.url ?? "", url),
      headers,
      body: await text(request),
      at: Date.now(),
    });
    answers.shift()?.(response);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const close = () =>
    new Promise<void>((resolve) => server.close(() => resolve()).closeAllConnections());
  onTestFinished(close);

  const kubeConfig = new KubeConfig();
  // client-node allows plain HTTP only with skipTLSVerify.
  kubeConfig.loadFromClusterAndUser(
    { name: "mock", server: url, skipTLSVerify: true },
    { name: "me", token: "first" },
  );
  const warnings: Warning[] = [];
  const cluster = connect({
    kubeConfig,
    onWarning: (warning) => warnings.push(warning),
    ...options,
  });
  return { url, requests, kubeConfig, cluster, warnings, close };
}

export function json(
  body: unknown,
  code = 200,
  headers: Record<string, string | string[]> = {},
): Answer {
  return (response) =>
    response
      .writeHead(code, { "content-type": "application/json", ...headers })
      .end(JSON.stringify(body));
}

export function failure(code: number, headers: Record<string, string> = {}): Answer {
  return json({ kind: "Status", code, message: `refused with ${code}` }, code, headers);
}

export const cut: Answer = (response) => response.destroy();

/** A watch that sends these events and ends. */
export function events(...list: unknown[]): Answer {
  return (response) => response.end(list.map((event) => `${JSON.stringify(event)}\n`).join(""));
}
