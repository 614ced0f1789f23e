import type { CompileError } from '../execution/source.ts';
import type { Judgement } from '../judging/judge.ts';

/** All that was found out about one hand-in, by rules or by cases, as plain JSON. */
export interface Result {
  /** One for each program in it, the best first. */
  readonly versions: readonly [Version, ...Version[]];
  /** Only for a student whose row came from a folder of version 1, which kept no sources. */
  readonly carried?: Carried;
}

/** One that was not built has no findings. */
export interface Version extends Judgement {
  /** The file that holds its `main`. */
  readonly name: string;
  readonly making: Making;
}

/** How the sources became the program that was judged. For a COMMAND, it is empty. */
export interface Making {
  readonly compileError?: CompileError;
  /** Why there was nothing to judge, so that a mark would say nothing of the student's work. */
  readonly notMarked?: string;
  /** Whether that is hunter's shortcoming, so that not even a 0 is shown. */
  readonly hasNoMark?: boolean;
  /** Whether that is because a PATH is really a whole class. */
  readonly isAClass?: boolean;
  readonly compiler?: string;
  readonly troubles?: readonly string[];
  readonly standIns?: readonly string[];
  readonly renamed?: readonly string[];
  readonly skipped?: readonly string[];
  readonly warnings?: readonly string[];
  /** Whether it did better with clearing the input doing nothing. */
  readonly isInputPlain?: boolean;
  readonly usesUninitialised?: boolean;
  readonly checksum?: string;
}

export interface Carried {
  readonly mark: number;
  readonly outOf: number;
  readonly report: string;
}

export function notMarked(cause: string, more: Making = {}): Result {
  return { versions: [{ name: '', findings: [], making: { notMarked: cause, ...more } }] };
}

export function isBuilt({ compileError, notMarked }: Making): boolean {
  return !compileError && !notMarked;
}
