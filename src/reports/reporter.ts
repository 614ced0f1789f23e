import type { Graded } from '../marking/graded.ts';

/** All that is kept of a submission while the rest of a class is graded. */
export interface Marks {
  readonly name: string;
  readonly id: string;
  readonly mark: number;
  readonly outOf: number;
  /** In points. */
  readonly undecided: number;
  readonly notes: readonly string[];
  /** Whether there was nothing to compile, so that the mark says nothing about the student's work. */
  readonly isUnusable: boolean;
  /** One for each of the reporter's columns. */
  readonly verdicts: readonly string[];
  /** Each distinct failure in a few lines, the most basic first. Digits aside, equal ones are alike. */
  readonly gists: readonly (readonly string[])[];
  readonly isAClass: boolean;
  readonly isBuilt: boolean;
  /** Whether nearly every case fails before the first move, as they do in another wording. */
  readonly failsAtOnce?: boolean;
  readonly isPerfect: boolean;
}

export interface GradescopeTest {
  readonly name: string;
  readonly score: number;
  readonly max_score: number;
  readonly status: 'passed' | 'failed';
  readonly output: string;
}

/** Puts one judge's results into words. */
export interface Reporter<Result> {
  /** The cases or the rules. */
  readonly columns: readonly string[];
  /** The words of this `hunter grade`, as far as they bear on a mark. */
  readonly commandWords: readonly string[];
  marks(graded: Graded<Result>): Marks;
  text(graded: Graded<Result>): string;
  tests(graded: Graded<Result>): GradescopeTest[];
  summary(marks: readonly Marks[]): string;
  csv(marks: readonly Marks[]): string;
}
