import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { runWithPnpm } from "../checkout/turbo/pnpm.js";
import { Problem } from "./problem.js";

/** How a program ended. */
export interface Exit {
  readonly ok: boolean;
  readonly stdout: string;
  readonly stderr: string;
}

/** Where and how a program runs. */
export interface ProgramOptions {
  readonly cwd: string;
  readonly input?: string;
  readonly env?: NodeJS.ProcessEnv;
  /** Lets the program finish even if the release and its process group are killed. */
  readonly detached?: boolean;
  /** Hands the terminal over, so that the program can ask for a second factor. Its output is then not captured. */
  readonly interactive?: boolean;
}

/** Runs a program, with no shell. */
export async function runProgram(
  program: string,
  args: readonly string[],
  options: ProgramOptions,
): Promise<Exit> {
  const { cwd, input, env, detached, interactive } = options;
  const child = spawn(program, args, {
    cwd,
    env,
    detached,
    stdio: interactive ? "inherit" : "pipe",
  });
  child.stdin?.on("error", () => {}).end(input);
  try {
    const outputs = [child.stdout, child.stderr].map((stream) => (stream ? text(stream) : ""));
    const [[status], stdout = "", stderr = ""] = await Promise.all([
      once(child, "close"),
      ...outputs,
    ]);
    return { ok: status === 0, stdout, stderr };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
    throw new Problem(program, "the program is not on PATH", "Install it.");
  }
}

let pathWithPnpm: Promise<string> | undefined;

/** Runs pnpm. Where it must come through npx, it is looked for once, not for each of a thousand packages. */
export async function runPnpm(args: readonly string[], options: ProgramOptions): Promise<Exit> {
  pathWithPnpm ??= findPathWithPnpm(options.cwd);
  return runProgram("pnpm", args, {
    ...options,
    env: { ...process.env, PATH: await pathWithPnpm },
  });
}

async function findPathWithPnpm(root: string): Promise<string> {
  let path = "";
  await runWithPnpm(root, ["node", "--print", "'PATH=' + process.env.PATH"], (line) => {
    if (line.startsWith("PATH=")) path = line.slice("PATH=".length);
  });
  return path;
}

/** Another program's complaint, as one short line with no credentials in it. */
export function complaintOf(output: string, known: readonly string[] = []): string {
  const inherited = Object.entries(process.env).flatMap(([name, value = ""]) =>
    /token|password|secret|_auth/i.test(name) && value.length >= 8 ? [value] : [],
  );
  return [...known, ...inherited]
    .reduce((rest, secret) => rest.replaceAll(secret, "***"), output)
    .replace(/(?<=\/\/)[^\s/@]+(?=@)|(?<=\bBearer )[\w.+/=-]{8,}|\bnpm_\w{30,}/g, "***")
    .replace(/\s+/g, " ")
    .trim()
    .replace(/\.$/, "")
    .slice(0, 500);
}
