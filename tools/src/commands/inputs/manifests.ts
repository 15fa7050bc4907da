import { realpathSync, statSync } from "node:fs";
import { Problem } from "../../base/problem.js";
import type { Bytes } from "../../stages/yaml/index.js";
import { filesAt, piecesOf } from "./files.js";

/** A file or a pipe of manifests. */
export interface Input {
  /** The name under which it is reported. */
  readonly file: string;
  /** A key that is the same for every path to one file. */
  readonly identity: string;
  /** Reads its bytes from the start. It may be called more than once. */
  readonly read: () => Promise<Bytes>;
}

const standardInput = "<stdin>";

/** Returns the inputs that an argument names: a file, a folder's files, or stdin for `-`. */
export function inputsAt(path: string): Input[] {
  if (path === "-") return [pipe(standardInput, readStandardInput)];
  const files = filesAt(path);
  if (files.length === 0) {
    throw new Problem(path, "the folder holds no .yaml, .yml or .json file", "Check the path.");
  }
  return files.map((file) =>
    statSync(file).isFile()
      ? { file, identity: realpathSync.native(file), read: async () => piecesOf(file) }
      : pipe(file, async () => Array.from(piecesOf(file), (piece) => Buffer.from(piece))),
  );
}

/** Tells whether an error is the input's fault, and so should be reported as a finding. */
export function isReadFailure(error: unknown): error is Error {
  return error instanceof Problem || Boolean((error as NodeJS.ErrnoException).syscall);
}

/** A pipe, such as `<(helm template .)`, gives its bytes only once, so they are kept. */
function pipe(file: string, drain: () => Promise<Bytes>): Input {
  let bytes: Promise<Bytes> | undefined;
  return { file, identity: file, read: () => (bytes ??= drain()) };
}

async function readStandardInput(): Promise<Bytes> {
  const pieces: Buffer[] = process.stdin.isTTY ? [] : await process.stdin.toArray();
  if (pieces.length > 0) return pieces;
  throw new Problem(standardInput, "it is empty", "Check that the command before the pipe works.");
}
