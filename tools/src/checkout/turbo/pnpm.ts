import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { readJson } from "../../base/files.js";
import { Problem } from "../../base/problem.js";

/** Runs a program in a checkout, with pnpm on its PATH. A failure is a `Problem` with the end of its output. */
export async function runWithPnpm(
  root: string,
  command: string[],
  onLine?: (line: string) => void,
): Promise<void> {
  const [program = "", ...args] = hasPnpm()
    ? command
    : ["npx", "-y", "-p", pinnedPnpm(root), "--", ...command];
  // Otherwise each of a thousand tasks would first check the whole workspace's dependencies.
  const env = {
    ...process.env,
    TURBO_TELEMETRY_DISABLED: "1",
    pnpm_config_verify_deps_before_run: "false",
  };
  const child = spawn(program, args, { cwd: root, env, stdio: ["ignore", "pipe", "pipe"] });
  const tail: string[] = [];
  for (const input of [child.stdout, child.stderr]) {
    createInterface({ input }).on("line", (line) => {
      if (tail.push(line) > 30) tail.shift();
      onLine?.(line);
    });
  }
  const [status] = await once(child, "close");
  if (status !== 0)
    throw new Problem(command.slice(0, 3).join(" "), "it failed", `It said:\n${tail.join("\n")}`);
}

/** Brings `pnpm-lock.yaml` up to date with the generated packages. */
export function updateLockfile(root: string): Promise<void> {
  return runWithPnpm(root, [
    "pnpm",
    "install",
    "--lockfile-only",
    "--no-frozen-lockfile",
    "--prefer-offline",
  ]);
}

function hasPnpm(): boolean {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .some((folder) => existsSync(join(folder, "pnpm")));
}

function pinnedPnpm(root: string): string {
  return String(
    readJson(join(root, "package.json"), "Restore it from git.")?.packageManager ?? "pnpm",
  );
}
