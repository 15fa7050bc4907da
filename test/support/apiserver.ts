// A throwaway etcd and kube-apiserver on loopback. Benchmarks use it too, so it does not import vitest.
import { type ChildProcess, spawn } from "node:child_process";
import { generateKeyPairSync, randomUUID } from "node:crypto";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import type { IncomingHttpHeaders, IncomingMessage } from "node:http";
import { Agent, request as httpsRequest } from "node:https";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { findBinary } from "./binaries.js";

/** `admin` may do anything. `nobody` is authenticated, and has no rights until a test grants some. */
export type User = "admin" | "nobody";

export interface RawOptions {
  /** Sent as JSON, unless it is a string. */
  body?: unknown;
  /** By default JSON, and a merge patch for PATCH. */
  contentType?: string;
  user?: User;
}

export interface RawResponse {
  status: number;
  headers: IncomingHttpHeaders;
  // biome-ignore lint/suspicious/noExplicitAny: tests look at whatever the server sent.
  body: any;
}

export interface ApiServer {
  readonly url: string;
  /** The path of a kubeconfig with a context for each user, named after it. The current one is `admin`. */
  readonly kubeconfig: string;
  readonly tokens: Readonly<Record<User, string>>;
  /** One request with no client in between. It does not throw for an error status. */
  request(method: string, path: string, options?: RawOptions): Promise<RawResponse>;
  /** Kills the API server and starts it on the same port. etcd keeps the objects. */
  restart(): Promise<void>;
  stop(): Promise<void>;
}

/**
 * Starts a server, which takes a few seconds. Remove `spec.conversion` from an upstream CRD before installing it: the
 * server would dial the webhook that it names.
 */
export async function startApiServer({
  flags = [],
}: {
  flags?: string[];
} = {}): Promise<ApiServer> {
  const [etcdBinary, serverBinary] = [await findBinary("etcd"), await findBinary("kube-apiserver")];
  const [port, clientPort, peerPort] = await freePorts(3);
  const url = `https://127.0.0.1:${port}`;
  const [client, peer] = [`http://127.0.0.1:${clientPort}`, `http://127.0.0.1:${peerPort}`];
  const tokens = { admin: randomUUID(), nobody: randomUUID() };
  const folder = mkdtempSync(join(tmpdir(), "crds-apiserver-"));
  const certificate = join(folder, "certs/apiserver.crt");
  const removeFolder = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  process.on("exit", removeFolder);
  writeCredentials(folder, url, certificate, tokens);

  const etcd = launch(folder, "etcd.log", etcdBinary, [
    "--data-dir=etcd",
    `--listen-client-urls=${client}`,
    `--advertise-client-urls=${client}`,
    `--listen-peer-urls=${peer}`,
    `--initial-advertise-peer-urls=${peer}`,
    `--initial-cluster=default=${peer}`,
  ]);
  const launchServer = (): ChildProcess =>
    launch(folder, "apiserver.log", serverBinary, [
      `--etcd-servers=${client}`,
      "--bind-address=127.0.0.1",
      "--advertise-address=127.0.0.1",
      `--secure-port=${port}`,
      "--cert-dir=certs",
      "--endpoint-reconciler-type=none",
      "--token-auth-file=tokens.csv",
      "--authorization-mode=RBAC",
      "--disable-admission-plugins=ServiceAccount",
      "--service-account-key-file=sa.key",
      "--service-account-signing-key-file=sa.key",
      "--service-account-issuer=https://localhost",
      "--service-cluster-ip-range=10.0.0.0/24",
      ...flags,
    ]);
  let server = launchServer();
  let agent: Agent | undefined;

  async function request(
    method: string,
    path: string,
    options: RawOptions = {},
  ): Promise<RawResponse> {
    const {
      body,
      user = "admin",
      contentType = `application/${method === "PATCH" ? "merge-patch+" : ""}json`,
    } = options;
    const payload = typeof body === "string" ? body : (JSON.stringify(body) ?? "");
    const headers = {
      authorization: `Bearer ${tokens[user]}`,
      "content-type": contentType,
      "content-length": Buffer.byteLength(payload),
    };
    agent ??= new Agent({ ca: readFileSync(certificate), keepAlive: true });
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      httpsRequest(url + path, { method, headers, agent }, resolve)
        .on("error", reject)
        .end(payload);
    });
    const answer = await text(response);
    const isJson = response.headers["content-type"]?.startsWith("application/json");
    return {
      status: response.statusCode ?? 0,
      headers: response.headers,
      body: isJson ? JSON.parse(answer) : answer,
    };
  }

  async function ready(): Promise<void> {
    const answers = async (path: string): Promise<boolean> =>
      (await request("GET", path).catch(() => {}))?.status === 200;
    for (
      const deadline = Date.now() + 180_000;
      Date.now() < deadline && runs(etcd) && runs(server);
      await sleep(100)
    ) {
      if ((await answers("/readyz")) && (await answers("/api/v1/namespaces/default"))) return;
      // The certificate may have been read while it was being written.
      agent?.destroy();
      agent = undefined;
    }
    const logs = ["etcd.log", "apiserver.log"].map((log) =>
      readFileSync(join(folder, log), "utf8").slice(-2000),
    );
    await stop();
    throw new Error(`The API server did not start.\n${logs.join("\n")}`);
  }

  async function restart(): Promise<void> {
    await kill(server);
    server = launchServer();
    await ready();
  }

  async function stop(): Promise<void> {
    agent?.destroy();
    await Promise.all([kill(server), kill(etcd)]);
    process.off("exit", removeFolder);
    removeFolder();
  }

  await ready();
  return { url, kubeconfig: join(folder, "kubeconfig"), tokens, request, restart, stop };
}

/** Ports that nothing listens on. They are below the ephemeral range, so no outgoing connection takes one meanwhile. */
export async function freePorts(count: number): Promise<number[]> {
  const ports = new Set<number>();
  while (ports.size < count) {
    const probe = createServer().listen(10_000 + Math.floor(Math.random() * 22_000), "127.0.0.1");
    if (await once(probe, "listening").catch(() => false))
      ports.add((probe.address() as AddressInfo).port);
    await new Promise((resolve) => probe.close(resolve));
  }
  return [...ports];
}

function writeCredentials(
  folder: string,
  url: string,
  certificate: string,
  tokens: Record<User, string>,
): void {
  const { privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const kubeconfig = {
    apiVersion: "v1",
    kind: "Config",
    clusters: [{ name: "local", cluster: { server: url, "certificate-authority": certificate } }],
    users: Object.entries(tokens).map(([name, token]) => ({ name, user: { token } })),
    contexts: Object.keys(tokens).map((name) => ({
      name,
      context: { cluster: "local", user: name },
    })),
    "current-context": "admin",
  };
  writeFileSync(join(folder, "sa.key"), privateKey.export({ type: "sec1", format: "pem" }));
  writeFileSync(
    join(folder, "tokens.csv"),
    `${tokens.admin},admin,admin,system:masters\n${tokens.nobody},nobody,nobody\n`,
  );
  writeFileSync(join(folder, "kubeconfig"), JSON.stringify(kubeconfig, null, 2));
}

/**
 * Starts a program that cannot outlive this process, however that ends: a shell in the program's own process group
 * waits for our end of a pipe to close, and then kills the group.
 */
function launch(folder: string, logName: string, binary: string, flags: string[]): ChildProcess {
  const script = 'exec 3<&0; (read -r _ <&3; kill -9 0) & exec "$@"';
  const log = openSync(join(folder, logName), "a");
  const child = spawn("sh", ["-c", script, "sh", binary, ...flags], {
    cwd: folder,
    detached: true,
    stdio: ["pipe", log, log],
  });
  closeSync(log);
  return child;
}

function runs(child: ChildProcess): boolean {
  return child.exitCode === null && child.signalCode === null;
}

async function kill(child: ChildProcess): Promise<void> {
  if (!runs(child)) return;
  child.stdin?.destroy();
  await once(child, "exit");
}
