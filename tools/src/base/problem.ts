/** Where a problem is. */
export interface Place {
  /** The file. A problem that is in no file names its source, package, address or program here. */
  readonly file: string;
  /** Counted from 1, as is the column. */
  readonly line?: number;
  readonly column?: number;
  /** The name of the CRD that stands there. */
  readonly crd?: string;
  /** The path of a field, such as `spec.versions[0].name`. */
  readonly field?: string;
  /** The source or group that was being worked on, if the file's name does not tell. */
  readonly within?: string;
}

/** A failure that the user can mend. The command prints its message, and no stack trace. */
export class Problem extends Error {
  override readonly name = "Problem";
  readonly place: Place;

  /**
   * @param place Where it is. A string is short for a place with only a `file`.
   * @param reason What is wrong, as a clause without a full stop.
   * @param remedy What to do about it, as a sentence.
   */
  constructor(
    place: Place | string,
    readonly reason: string,
    readonly remedy: string,
  ) {
    const where = typeof place === "string" ? { file: place } : place;
    super(`${formatPlace(where)}: ${reason}. ${remedy}`);
    this.place = where;
  }

  /** The same problem, saying which source or group it arose in, unless its place says so. */
  within(name: string): Problem {
    if (this.place.within === name || this.place.file.includes(name)) return this;
    return new Problem({ ...this.place, within: name }, this.reason, this.remedy);
  }
}

/** A place as messages give it: `acme/widgets: crds.yaml:3 (widgets.acme.com) spec.scope`. */
export function formatPlace({ within, file, line, column, crd, field }: Place): string {
  const position = [file, line, column].filter((part) => part !== undefined).join(":");
  return [within && `${within}:`, position, crd && `(${crd})`, field].filter(Boolean).join(" ");
}

/** The place of a field, below the field that a place names if it names one. */
export function fieldAt(place: Place, field: string): Place {
  const separator = place.field && !field.startsWith("[") ? "." : "";
  return { ...place, field: `${place.field ?? ""}${separator}${field}` };
}

/** Receives what deserves a warning but stops nothing. */
export type Warn = (warning: Problem) => void;

/** For CRDs whose warnings were shown when they were first read. */
export const ignoreWarnings: Warn = () => {};

/** For callers that any problem stops. */
export const throwProblem: Warn = (problem) => {
  throw problem;
};

/** Runs a job and returns its result. If a `Problem` stops it, that goes to `onProblem` instead. */
export function attempt<T>(job: () => T, onProblem: Warn): T | undefined {
  try {
    return job();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    onProblem(error);
    return undefined;
  }
}
