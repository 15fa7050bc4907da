/** A failure that the user can mend. The command prints its message, and no stack trace. */
export class Problem extends Error {
  override readonly name = "Problem";

  /**
   * @param place The file, with its line or field; or the source, package or address.
   * @param reason What is wrong, as a clause without a full stop.
   * @param remedy What to do about it, as a sentence.
   */
  constructor(
    readonly place: string,
    readonly reason: string,
    readonly remedy: string,
  ) {
    super(`${place}: ${reason}. ${remedy}`);
  }
}

/** Receives what deserves a warning but stops nothing. */
export type Warn = (warning: Problem) => void;

/** For CRDs whose warnings were shown when they were first read. */
export const ignoreWarnings: Warn = () => {};

/** Runs a job, and hands over the `Problem` that stops it, if one does. */
export function attempt(job: () => void, onProblem: Warn): void {
  try {
    job();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    onProblem(error);
  }
}
