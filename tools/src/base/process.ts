// Starts every other program: git, pnpm, turbo and npm.
import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import spawn from "cross-spawn";
import { Problem } from "./problem.js";

/** Where and how a program runs. */
export interface ProgramOptions {
  readonly cwd: string;
  readonly input?: string;
  readonly env?: NodeJS.ProcessEnv;
  /** Lets the program finish even if this process and its group are killed. */
  readonly detached?: boolean;
  /** Hands the terminal over, such as to ask for a one-time password. No output is captured. */
  readonly interactive?: boolean;
  /** Receives each line of either output as it comes. */
  readonly onLine?: (line: string) => void;
  /** The program is stopped once it has printed more than this to one output. */
  readonly maxBytes?: number;
  /** The program is stopped once it has run for this long. */
  readonly maxSeconds?: number;
}

/** How a program ended. */
export interface Exit {
  readonly ok: boolean;
  /** Null if a signal ended it. */
  readonly status: number | null;
  readonly stdout: Buffer;
  readonly stderr: string;
  /** The limit for which it was stopped, if it was. */
  readonly exceeded?: "maxBytes" | "maxSeconds";
}

/** Runs a program to its end, with no shell. It throws only if the program cannot be started. */
export async function runProgram(
  program: string,
  args: readonly string[],
  options: ProgramOptions,
): Promise<Exit> {
  const {
    cwd,
    input,
    env,
    detached,
    interactive,
    onLine,
    maxBytes = Infinity,
    maxSeconds,
  } = options;
  const child = spawn(program, args, {
    cwd,
    env,
    detached,
    stdio: interactive ? "inherit" : "pipe",
  });
  // If the program ends before it has read its input, its exit status says why.
  child.stdin?.on("error", () => {}).end(input);

  let exceeded: Exit["exceeded"];
  const stop = (limit: Exit["exceeded"]): void => {
    exceeded ??= limit;
    child.kill();
    // The program's own children may still hold these pipes open.
    child.stdout?.destroy();
    child.stderr?.destroy();
  };
  const capture = (output: Readable | null): Buffer[] => {
    const pieces: Buffer[] = [];
    let size = 0;
    output?.on("data", (piece: Buffer) => {
      pieces.push(piece);
      size += piece.length;
      if (size > maxBytes) stop("maxBytes");
    });
    if (output && onLine) createInterface({ input: output }).on("line", onLine);
    return pieces;
  };
  const stdout = capture(child.stdout);
  const stderr = capture(child.stderr);
  const timer = maxSeconds && setTimeout(stop, maxSeconds * 1000, "maxSeconds");

  try {
    const [status] = await once(child, "close");
    const ok = status === 0 && !exceeded;
    return {
      ok,
      status,
      stdout: Buffer.concat(stdout),
      stderr: Buffer.concat(stderr).toString(),
      exceeded,
    };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
    throw new Problem(program, "the program is not on PATH", `Install ${program}.`);
  } finally {
    clearTimeout(timer);
  }
}

/** Shortens a program's error output to one line, with credentials masked. */
export function complaintOf(output: string, knownSecrets: readonly string[] = []): string {
  const environmentSecrets = Object.entries(process.env).flatMap(([name, value = ""]) =>
    /token|password|secret|_auth/i.test(name) && value.length >= 8 ? [value] : [],
  );
  return [...knownSecrets, ...environmentSecrets]
    .reduce((rest, secret) => rest.replaceAll(secret, "***"), output)
    .replace(/(?<=\/\/)[^\s/@]+(?=@)|(?<=\bBearer )[\w.+/=-]{8,}|\bnpm_\w{30,}/g, "***")
    .replace(/\s+/g, " ")
    .trim()
    .replace(/\.$/, "")
    .slice(0, 500);
}
