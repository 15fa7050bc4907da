import { Problem, type Warn } from "../../base/problem.js";

/**
 * Makes text safe to print. Upstream text must not control the terminal, nor start a line with
 * `::`, which a CI runner takes for a command.
 */
export function printable(text: string): string {
  return text.replace(/(?![\n\t])\p{Cc}/gu, "\uFFFD").replace(/^([^\S\n]*):(?=:)/gm, "$1: ");
}

/** Prints a result, on standard output. */
export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

/** Prints progress or a summary, on standard error. */
export function inform(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

/** Prints a warning, on standard error. */
export const warn: Warn = (warning) => inform(`warning: ${warning.message}`);

const systemErrors: Record<string, [reason: string, remedy: string]> = {
  ENOSPC: ["the disk is full", "Free some space and run the command again."],
  EACCES: ["permission is denied", "Check its owner and mode."],
  EROFS: ["the file system is read-only", "Choose another place."],
  EISDIR: ["this is a folder, where a file is needed", "Check the path."],
  ENOTDIR: ["a part of this path is a file, where a folder is needed", "Check the path."],
};

/**
 * Prints a failure without a stack trace, unless `CRDS_DEBUG` is set, and makes the exit status 1.
 */
export function fail(error: unknown): void {
  process.exitCode = 1;
  if (error instanceof AggregateError && error.errors.length > 0) {
    for (const one of error.errors) fail(one);
    return;
  }
  const {
    code = "",
    path = "crds",
    message = String(error),
    stack,
  } = (error ?? {}) as NodeJS.ErrnoException;
  const known = systemErrors[code];
  inform(`error: ${known ? new Problem(path, ...known).message : message}`);
  if (process.env.CRDS_DEBUG && stack) inform(stack);
}

/** Formats an amount with its noun, as in "1 kind" or "2 kinds". */
export function count(amount: number, noun: string): string {
  // `toLocaleString` would load locale data, which is nearly a tenth of the time of a short command.
  const grouped = String(amount).replace(/\B(?=(\d{3})+$)/g, ",");
  return `${grouped} ${noun}${amount === 1 ? "" : "s"}`;
}
