// What a judge gives back. All of it is plain JSON, since a class's folder stores it.
import type { Program } from '../execution/program.ts';
import type { Source } from '../execution/source.ts';

/** A way to mark: by cases, or by rules. */
export interface Judge {
  readonly columns: readonly Column[];
  judge(program: Program): Promise<Judgement>;
  /** For the rules that are read from the source. */
  inspect?(files: Source['files'], units: readonly string[]): Promise<Finding[]>;
}

/** A rule or a case, with what it is worth. */
export interface Column {
  readonly name: string;
  readonly points: number;
  /** When a rule holds. */
  readonly meaning?: string;
  /** A criterion, such as style, that only the teacher can mark. */
  readonly isByHand?: boolean;
  /** What a restriction takes when it is broken. Its own points are 0. */
  readonly deduction?: number;
}

export interface Judgement {
  /** One for each column. */
  readonly findings: readonly Finding[];
  /** Whether nearly every case fails before the first move, as they do in another wording. */
  readonly failsAtOnce?: boolean;
}

export type RuleVerdict = 'held' | 'broken' | 'undecided';
export type CaseVerdict =
  'compile-error' | 'output-limit' | 'timeout' | 'crash' | 'wrong-output' | 'pass';
export type Verdict = RuleVerdict | CaseVerdict;

export interface Finding {
  /** Of its column. */
  readonly name: string;
  readonly verdict: Verdict;
  /** What went wrong, or why the judge could not tell. */
  readonly reason?: string;
  readonly play?: PlayExcerpt;
  /** Whether this is a crash, a hang or a gap in the program, which a report tells first. */
  readonly isCause?: boolean;
  readonly comparison?: Comparison;
  /** A restriction's evidence: each file and line, with what is there. */
  readonly places?: readonly string[];
}

/** A rule's evidence: the end of a play, up to the turn that shows the point. */
export interface PlayExcerpt {
  readonly seed: number;
  /** Whether the seed only set the clock, and the program seeded itself. */
  readonly isOwnSeed?: boolean;
  /** All that was typed, a byte a character, to play it again. */
  readonly entries: readonly string[];
  /** What was typed before the first turn that is kept. */
  readonly earlier: readonly string[];
  readonly turns: readonly { readonly typed?: string; readonly output: string }[];
  /** If the program did not go on after the last turn. */
  readonly end?: 'exit' | 'crash' | 'hang' | 'flood';
  readonly signal?: string | null;
}

/** A case's evidence, as lines that are safe to print. */
export interface Comparison {
  readonly details: readonly string[];
  /** The differing lines alone. Failures with the same gist, digits aside, are told once. */
  readonly gist: readonly string[];
  /** The script and the whole difference, for a case that was asked for by name. */
  readonly whole: readonly string[];
}

export function earnsPoints(verdict: string | undefined): boolean {
  return verdict === 'held' || verdict === 'pass';
}

/** The points of a rule that is broken. */
export function leastOf({ deduction }: Column): number {
  return deduction ? -deduction : 0;
}
