import type { Program } from '../execution/program.ts';

/** A way to mark: by cases, or by rules. */
export interface Judge<Result> {
  judge(program: Program): Promise<Result>;
  /** The result of a submission that could not be built. */
  readonly unbuilt: Result;
  readonly outOf: number;
  markOf(result: Result): number;
  /** Which of two versions is better. A perfect one has `outOf`. */
  rankOf(result: Result): number;
}
