// Runs pnpm, and the programs that need it, on machines that may have only npm.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { readJson } from "../../base/files.js";
import { Problem } from "../../base/problem.js";
import { type Exit, type ProgramOptions, runProgram } from "../../base/process.js";

const linesShownOnFailure = 30;

/** Runs pnpm in a checkout, and leaves a failure to the caller. */
export async function runPnpm(args: readonly string[], options: ProgramOptions): Promise<Exit> {
  return runProgram("pnpm", args, { ...options, env: await environmentWithPnpm(options.cwd) });
}

/** Runs a program with pnpm on its PATH. A failure throws a `Problem` with its last lines. */
export async function runWithPnpm(
  root: string,
  command: readonly string[],
  onLine?: (line: string) => void,
): Promise<void> {
  await runOrExplain(command, { cwd: root, env: await environmentWithPnpm(root), onLine });
}

/** Brings `pnpm-lock.yaml` up to date with the generated packages. */
export function updateLockfile(root: string): Promise<void> {
  const flags = ["--lockfile-only", "--no-frozen-lockfile", "--prefer-offline"];
  return runWithPnpm(root, ["pnpm", "install", ...flags]);
}

async function runOrExplain(command: readonly string[], options: ProgramOptions): Promise<Exit> {
  const [program = "", ...args] = command;
  const lines: string[] = [];
  const onLine = (line: string): void => {
    lines.push(line);
    options.onLine?.(line);
  };
  const exit = await runProgram(program, args, { ...options, onLine });
  if (exit.ok) return exit;
  const said = lines.slice(-linesShownOnFailure).join("\n");
  throw new Problem(command.slice(0, 3).join(" "), "it failed", `It said:\n${said}`);
}

/** This is cached, since a release may run pnpm for each of a thousand packages. */
let pathWithPnpm: Promise<string> | undefined;

async function environmentWithPnpm(root: string): Promise<NodeJS.ProcessEnv> {
  pathWithPnpm ??= findPathWithPnpm(root);
  return {
    ...process.env,
    PATH: await pathWithPnpm,
    TURBO_TELEMETRY_DISABLED: "1",
    // Otherwise each of turbo's tasks would first check the whole workspace's dependencies.
    pnpm_config_verify_deps_before_run: "false",
  };
}

/** Returns a PATH with pnpm on it. If it is not installed, npx fetches the pinned version. */
async function findPathWithPnpm(root: string): Promise<string> {
  const path = process.env.PATH ?? "";
  const hasPnpm = (folder: string): boolean =>
    ["pnpm", "pnpm.exe"].some((name) => existsSync(join(folder, name)));
  if (path.split(delimiter).some(hasPnpm)) return path;
  const manifest = readJson(join(root, "package.json"), "Restore it from git.");
  const pnpm = String(manifest?.packageManager ?? "pnpm");
  const printPath = ["npx", "-y", "-p", pnpm, "--", "node", "--print", "process.env.PATH"];
  return (await runOrExplain(printPath, { cwd: root })).stdout.toString().trim();
}
