import { tmpdir } from "node:os";
import { Problem } from "../../base/problem.js";
import { type Exit, runProgram } from "../../base/process.js";
import { parseRetryAfter, TransientProblem } from "../../base/retry.js";
import { fetchLimits, tooLarge } from "./limits.js";
import { repositoryInMirror, withoutLogins } from "./mirror.js";
import { fetchRetry, networkProblem } from "./retry.js";
import { tokenEnvironment } from "./token.js";

/** One run of git. */
export interface GitCall {
  /** The real address of the repository, for messages and as `origin`. */
  readonly repository: string;
  readonly gitDir: string;
  readonly args: readonly string[];
  readonly input?: readonly string[];
}

/** Runs a command that talks to `origin`: the repository, or its place in the mirror. */
export function gitRemote(call: GitCall): Promise<Buffer> {
  const mirrored = repositoryInMirror(call.repository);
  const url = mirrored ?? call.repository;
  const config = {
    "remote.origin.url": url,
    // This is not in the repository's config, so that local commands cannot fetch a missing blob.
    "remote.origin.promisor": true,
    "remote.origin.partialCloneFilter": "blob:none",
    "protocol.version": 2,
    "fetch.negotiationAlgorithm": "noop",
    "maintenance.auto": false,
    "core.fsync": "none",
    "http.followRedirects": mirrored ? false : "initial",
    "http.lowSpeedLimit": 1,
    "http.lowSpeedTime": fetchLimits.idleSeconds,
  };
  const options = Object.entries(config).flatMap(([key, value]) => ["-c", `${key}=${value}`]);
  const protocol = mirrored ? new URL(mirrored).protocol.slice(0, -1) : "https";
  const retry = fetchRetry();
  const env = { ...tokenEnvironment(process.env), ...headerTrace };
  return retry(() => runGit({ ...call, args: [...options, ...call.args] }, protocol, env));
}

/** Runs a command that may reach no host. */
export function gitLocal(call: GitCall): Promise<Buffer> {
  return runGit(call, "none");
}

// A git hook that runs us sets these for its own repository.
const ofAnotherRepository =
  /^GIT_(WORK_TREE|COMMON_DIR|INDEX_FILE|NAMESPACE|SHALLOW_FILE|\w*OBJECT_DIRECTOR\w+)$/;

async function runGit(
  { repository, gitDir, args, input = [] }: GitCall,
  protocol: string,
  extraEnv: NodeJS.ProcessEnv = {},
): Promise<Buffer> {
  const env = {
    ...Object.fromEntries(
      Object.entries(process.env).filter(([name]) => !ofAnotherRepository.test(name)),
    ),
    GIT_DIR: gitDir,
    GIT_ALLOW_PROTOCOL: protocol,
    GIT_NO_LAZY_FETCH: "1",
    GIT_NO_REPLACE_OBJECTS: "1",
    GIT_TERMINAL_PROMPT: "0",
    GIT_ASKPASS: "",
    GIT_SSH_COMMAND: process.env.GIT_SSH_COMMAND ?? "ssh -o BatchMode=yes",
    GCM_INTERACTIVE: "never",
    LC_ALL: "C",
    ...extraEnv,
  };
  const exit = await runProgram("git", args, {
    cwd: tmpdir(),
    env,
    input: input.map((line) => `${line}\n`).join(""),
    maxBytes: fetchLimits.totalBytes,
    maxSeconds: fetchLimits.seconds,
  });
  if (exit.ok) return exit.stdout;
  throw toGitProblem(repository, exit);
}

/** git prints no `Retry-After`, except in its trace of the headers. The trace hides credentials. */
const headerTrace = { GIT_TRACE_CURL: "1", GIT_TRACE_CURL_NO_DATA: "1", GIT_TRACE_REDACT: "1" };
const traceLine = /^\d\d:\d\d:\d\d\.\d+ .*\n/gm;

/** GitHub throttles anonymous git with these words, or with a 401, at which git wants a login. */
const throttling = /temporarily limiting|rate limit|could not read Username|error: 401/i;

const transientFailure =
  /error: (408|429|5\d\d)|HTTP 5\d\d|timed out|too slow|reset by peer|early EOF|Empty reply/i;

function toGitProblem(repository: string, exit: Exit): Problem {
  const { exceeded, status } = exit;
  const stderr = exit.stderr.replace(traceLine, "");
  if (exceeded === "maxBytes") {
    return tooLarge(repository, "together, the files are", fetchLimits.totalBytes);
  }
  if (exceeded === "maxSeconds") {
    return new Problem(
      repository,
      `git took over ${fetchLimits.seconds} seconds`,
      "Try again later.",
    );
  }
  if (/No space left/.test(stderr)) {
    return new Problem(tmpdir(), "the disk is full", "Free some space and try again.");
  }

  const line =
    /^(?:fatal|error): (.*?)\.?$/m.exec(stderr)?.[1] ?? (stderr.trim() || `status ${status}`);
  const reason = `git failed: ${withoutLogins(line)}`;
  if (/not our ref|unadvertised object|not a tree object/.test(stderr)) {
    const remedy =
      "If upstream rewrote its history, pick a ref with `crds refresh --to`. " +
      "A mirror may be behind.";
    return new Problem(repository, reason, remedy);
  }
  const waitMs = parseRetryAfter(/Recv header: retry-after: *(.*\S)/i.exec(exit.stderr)?.[1]);
  if (throttling.test(stderr)) {
    const remedy =
      "Check the address, and that the repository needs no login. " +
      "If GitHub is limiting anonymous downloads, set GITHUB_TOKEN.";
    return new TransientProblem(repository, reason, remedy, waitMs);
  }
  if (waitMs !== undefined || transientFailure.test(stderr)) {
    return networkProblem(repository, reason, waitMs);
  }
  const remedy = process.env.CRDS_GIT_MIRROR
    ? "Check the address, and that the mirror in CRDS_GIT_MIRROR has this repository."
    : "Check the address and the network, and that the repository needs no login.";
  return new Problem(repository, reason, remedy);
}
