import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

export const root = fileURLToPath(new URL("../..", import.meta.url));

export interface RunOptions {
  cwd?: string;
  env?: Record<string, string | undefined>;
  input?: string | Buffer;
}

export interface Result {
  status: number;
  stdout: string;
  stderr: string;
}

/** Runs a program to its end. It does not block, so servers in the test's own process keep answering. */
export function run(
  program: string,
  args: string[],
  { cwd = root, env, input }: RunOptions = {},
): Promise<Result> {
  return new Promise((resolve) => {
    const options = { cwd, env: { ...process.env, ...env }, maxBuffer: 2 ** 28 };
    const child = execFile(program, args, options, (error, stdout, stderr) =>
      resolve({ status: error ? Number(error.code) || -1 : 0, stdout, stderr }),
    );
    child.stdin?.on("error", () => {}).end(input);
  });
}

/** Runs a program that must succeed, and returns its standard output. */
export async function succeed(
  program: string,
  args: string[],
  options?: RunOptions,
): Promise<string> {
  const { status, stdout, stderr } = await run(program, args, options);
  if (status !== 0)
    throw new Error(`${program} ${args.join(" ")} exited with ${status}\n${stdout}\n${stderr}`);
  return stdout;
}

/** Runs the bundled command. pnpm's shim for vitest sets NODE_PATH, which would show it the whole workspace. */
export function crds(args: string[], options?: RunOptions): Promise<Result> {
  const env = { NODE_PATH: undefined, ...options?.env };
  return run(process.execPath, [join(root, "tools/bin/crds.js"), ...args], { ...options, env });
}

const folders: string[] = [];
afterAll(() => {
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true });
});

/** A folder outside the checkout, with these files, that is removed after the test file. */
export function scratch(files: Record<string, string | Buffer> = {}): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "crds-test-")));
  folders.push(folder);
  writeFiles(folder, files);
  return folder;
}

export function writeFiles(folder: string, files: Record<string, string | Buffer>): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}
