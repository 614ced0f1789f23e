/** Something to grade. It hides whether there is a compiler, a launcher or a sandbox behind it. */
export type Program = (trial: Trial) => Promise<Run>;

/** One run to be made. */
export interface Trial {
  readonly input: string;
  readonly seed: number;
  readonly args: readonly string[];
  readonly seconds: number;
  /** In bytes of standard output. */
  readonly outputLimit: number;
}

export interface Run {
  readonly stdout: string;
  readonly stderr: string;
  readonly status: number | null;
  readonly signal: NodeJS.Signals | null;
  readonly stoppedFor?: 'output-limit' | 'timeout';
}
