import type { CompileError } from '../execution/source.ts';
import type { Submission } from '../submissions/submission.ts';

/** All that was found out about one submission, as data. */
export interface Graded<Result> {
  readonly submission: Submission;
  readonly result: Result;
  readonly making: Making;
}

/** How the sources became the program that was judged. For a COMMAND, it is empty. */
export interface Making {
  readonly compileError?: CompileError;
  /** Whether that is because there was nothing that could be compiled. */
  readonly isUnusable?: boolean;
  /** Whether that, in turn, is because a PATH is really a whole class. */
  readonly isAClass?: boolean;
  readonly troubles?: readonly string[];
  /** If there are several. One that did not compile has no mark. */
  readonly versions?: readonly { name: string; mark: number | undefined; counts: boolean }[];
  readonly standIns?: readonly string[];
  readonly renamed?: readonly string[];
  readonly skipped?: readonly string[];
  readonly warnings?: readonly string[];
  readonly usesUninitialised?: boolean;
  readonly checksum?: string;
}
