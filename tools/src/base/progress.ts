/** Called as long work starts, with no name, and then as each of its parts ends. */
export type OnProgress = (progress: { done: number; total: number; name?: string }) => void;

/** Makes a display for one long step of a job. */
export type Progress = (verb: string) => OnProgress;
