/** Something to grade. It hides whether there is a compiler, a launcher or a sandbox behind it. */
export type Program = (trial: RunRequest) => Promise<Run>;

/** One run to be made. */
export interface RunRequest {
  readonly input: Uint8Array;
  readonly seed: number;
  readonly args: readonly string[];
  /**
   * `script`: the input is a file, and every `srand` restarts the seed.
   * `turns`: it comes a line a read, each read is marked in the output, and each seed deals anew.
   * `turns-own-seed`: the same, but the seed only sets the clock.
   * `turns-to-end`: as `turns`, but a read past the input fails as in a file, and the run goes on.
   */
  readonly mode: 'script' | 'turns' | 'turns-own-seed' | 'turns-to-end';
  readonly seconds: number;
  /** In bytes of standard output. */
  readonly outputLimit: number;
  /** After this many calls of `rand`, it prints `DRAW_MARK` and ends. */
  readonly mostDraws?: number;
  /** For a person who plays: `KEY_MARK` comes before each read that needs no Enter. */
  readonly marksKeys?: boolean;
  /** Input that may be no game at all, on which a right program may well use an unset variable. */
  readonly isJunk?: boolean;
}

export interface Run {
  readonly stdout: Uint8Array;
  /** Its start only. */
  readonly stderr: string;
  readonly status: number | null;
  readonly signal: string | null;
  /** Of wall time, where that is measured. */
  readonly seconds?: number;
  /** A `timeout` is by CPU time. A run that the clock ends throws `NotMarkedHere`. */
  readonly stoppedFor?: 'output-limit' | 'timeout';
}

export const STDERR_BYTES = 4 * 1024;

/** What the shim prints in `turns` where the program would wait for a line. */
export const READ_MARK = '\x1b_read\x1b\\';

export const KEY_MARK = '\x1b_key\x1b\\';

export const DRAW_MARK = '\x1b_draws\x1b\\';

/** What a run fails with after Ctrl-C. */
export class GradingStopped extends Error {}

/** This machine, or its load, stands in the way of a mark. It says nothing of the student's work. */
export class NotMarkedHere extends Error {}
