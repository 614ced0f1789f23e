import type { CompileError } from '../execution/source.ts';
import type { Judgement } from '../judging/judge.ts';

/** All that was found out about one hand-in, by rules or by cases, as plain JSON. */
export interface Result {
  /** One for each program in it. */
  readonly versions: readonly [Version, ...Version[]];
  /** A mark that an earlier hunter gave, for a hand-in whose sources it did not keep. */
  readonly earlierMark?: { readonly mark: number; readonly outOf: number };
}

/** One that was not built has no findings. */
export interface Version extends Judgement {
  /** The file that holds its `main`. */
  readonly name: string;
  readonly making: BuildNotes;
  /** Why it is plainly not the hand-in. It then counts only if the teacher chooses it. */
  readonly asideAs?: string;
}

/** How the sources became the program that was judged. For a COMMAND, it is empty. */
export interface BuildNotes {
  readonly compileError?: CompileError;
  /** Why there was nothing to judge, so that a mark would say nothing of the student's work. */
  readonly notMarked?: string;
  /** Whether that lies with hunter or the machine, so that another try may do better. */
  readonly isOurFault?: boolean;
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
  /** The text of the report that came with an earlier mark. */
  readonly earlierReport?: string;
}

export function notMarked(cause: string, more: BuildNotes = {}): Result {
  return { versions: [{ name: '', findings: [], making: { notMarked: cause, ...more } }] };
}

export function isBuilt({ compileError, notMarked }: BuildNotes): boolean {
  return !compileError && !notMarked;
}
