import { join } from "node:path";
import { root, run, writeFiles } from "./run.js";

export const compilers = ["typescript", "typescript-5.4"] as const;

export interface CompileOptions {
  compiler?: (typeof compilers)[number];
  compilerOptions?: Record<string, unknown>;
  include?: string[];
}

/** Type-checks a folder strictly, declaration files too, and returns the errors, one a line: `file(line,column): …`. */
export async function typeErrors(folder: string, options: CompileOptions = {}): Promise<string[]> {
  const { compiler = "typescript", include = ["**/*.ts"] } = options;
  const defaults = {
    strict: true,
    noEmit: true,
    module: "nodenext",
    target: "es2022",
    lib: ["es2022"],
    types: [],
  };
  const compilerOptions = { ...defaults, ...options.compilerOptions };
  writeFiles(folder, { "tsconfig.json": JSON.stringify({ compilerOptions, include }) });
  const tsc = join(root, "node_modules", compiler, "bin/tsc");
  const { status, stdout, stderr } = await run(process.execPath, [tsc, "--pretty", "false"], {
    cwd: folder,
  });
  const errors = stdout.split("\n").filter((line) => /error TS\d+/.test(line));
  if (status !== 0 && errors.length === 0)
    throw new Error(`${compiler} failed:\n${stdout}\n${stderr}`);
  return errors;
}
