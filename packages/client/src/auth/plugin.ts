// Runs a credential plugin as kubectl does. client-node can run one too, but it hides the plugin's
// prompts, gives it no terminal and cannot stop it.
// https://kubernetes.io/docs/reference/access-authn-authz/authentication/#input-and-output-formats
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import type { Socket } from "node:net";
import { basename, delimiter, join } from "node:path";
import { text } from "node:stream/consumers";
import { finished } from "node:stream/promises";
import { isatty } from "node:tty";
import { isObject } from "../raw.js";
import { createLifetime, unlessAborted } from "../time.js";
import type { Exec, FullCluster } from "./file.js";
import { parseFirstDocument } from "./yaml.js";

/** What a plugin answers: the `status` of an `ExecCredential`. */
export interface Login {
  readonly token?: string;
  readonly clientCertificateData?: string;
  readonly clientKeyData?: string;
  /** A time that YAML does not quote is parsed into a `Date`. */
  readonly expirationTimestamp?: string | Date | null;
}

/** How many characters from the end of a plugin's standard error go into an error's message. */
const maxQuoted = 1_000;

/**
 * Runs a plugin to its end. What it writes to standard error is passed on to ours.
 *
 * @param timeout After how many milliseconds of silence it is killed, as it is when `signal` aborts.
 */
export async function runPlugin(
  exec: Exec,
  cluster: FullCluster,
  timeout: number,
  signal: AbortSignal,
): Promise<Login> {
  const { apiVersion, command, interactiveMode, provideClusterInfo, installHint } = exec;
  if (!command) throw new Error("its exec entry has no command");
  const interactive = interactiveMode !== "Never" && isatty(0);
  if (interactiveMode === "Always" && !interactive) {
    throw new Error(`${command} needs a terminal, and standard input is not one`);
  }
  const spec = { ...(provideClusterInfo && { cluster: describeCluster(cluster) }), interactive };
  const env: NodeJS.ProcessEnv = {
    ...process.env,
    ...Object.fromEntries((exec.env ?? []).map(({ name, value }) => [name, value])),
    KUBERNETES_EXEC_INFO: JSON.stringify({ kind: "ExecCredential", apiVersion, spec }),
  };
  const program = env.PATH === process.env.PATH ? command : findOnOwnPath(command);
  try {
    const options = { env, interactive, timeout, signal };
    return parseLogin(await readOutput(program, exec.args ?? [], options), exec);
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== "ENOENT") throw cause;
    const hint = installHint ? `. ${installHint}` : "";
    throw new Error(`the plugin ${command} is not installed${hint}`, { cause });
  }
}

/** kubectl looks a command up on its own PATH, where Node would use the one given to the plugin. */
function findOnOwnPath(command: string): string {
  if (basename(command) !== command) return command;
  const paths = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, command));
  return paths.find((path) => existsSync(path)) ?? command;
}

function describeCluster(cluster: FullCluster): object {
  const { caFile, caData } = cluster;
  return {
    server: cluster.server,
    "tls-server-name": cluster.tlsServerName,
    "insecure-skip-tls-verify": cluster.skipTLSVerify || undefined,
    "certificate-authority-data": caFile ? readFileSync(caFile, "base64") : caData,
    "proxy-url": cluster.proxyUrl,
    config: cluster.pluginConfig ?? null,
  };
}

interface RunOptions {
  readonly env: NodeJS.ProcessEnv;
  readonly interactive: boolean;
  readonly timeout: number;
  readonly signal: AbortSignal;
}

async function readOutput(
  program: string,
  args: readonly string[],
  { env, interactive, timeout, signal }: RunOptions,
): Promise<string> {
  const child = spawn(program, args, {
    env,
    stdio: [interactive ? "inherit" : "ignore", "pipe", "pipe"],
  });
  const lifetime = createLifetime(signal, timeout);
  let complaint = "";
  child.stderr.setEncoding("utf8").on("data", (chunk: string) => {
    process.stderr.write(chunk);
    complaint = (complaint + chunk).slice(-maxQuoted);
    lifetime.restart();
  });
  try {
    const ended = Promise.all([text(child.stdout), once(child, "exit")]);
    const [output, [code, killedBy]] = await unlessAborted(ended, lifetime.signal);
    if (code === 0) return output;
    await unlessAborted(finished(child.stderr), lifetime.signal);
    throw new Error(complaint.trim() || `${program} ended with ${code ?? killedBy}`);
  } catch (error) {
    if (!lifetime.signal.aborted || signal.aborted) throw error;
    throw new Error(`the plugin ${program} was silent for ${timeout} ms`);
  } finally {
    lifetime.end();
    child.kill("SIGKILL");
    // What the plugin started, such as a browser, may hold its pipes open for much longer.
    child.stdout.destroy();
    (child.stderr as Socket).unref();
  }
}

function parseLogin(output: string, { command, apiVersion }: Exec): Login {
  let credential: unknown;
  try {
    credential = parseFirstDocument(output);
  } catch {
    // The parser's error is left out, because it quotes the output, which can hold a token.
  }
  if (!isObject(credential) || !isObject(credential.status)) {
    throw new Error(`the plugin ${command} printed no ExecCredential`);
  }
  if (apiVersion && credential.apiVersion && credential.apiVersion !== apiVersion) {
    const answered = credential.apiVersion;
    throw new Error(`the plugin ${command} answered in ${answered}, and not in ${apiVersion}`);
  }
  const login: Login = credential.status;
  if (login.token || (login.clientCertificateData && login.clientKeyData)) return login;
  throw new Error(`the plugin ${command} gave neither a token nor a certificate and its key`);
}
