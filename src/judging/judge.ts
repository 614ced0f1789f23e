// What a judge gives back. All of it is plain JSON, since a class's folder stores it.
import type { Program, RunRequest } from '../execution/program.ts';
import type { Source } from '../execution/source.ts';

/** A way to mark: by cases, or by rules. */
export interface Judge {
  /** There is none where only restrictions are asked for. */
  judge?(program: Program): Promise<Judgement>;
  /** For the rules that are read from the source. */
  inspect?(files: Source['files'], units: readonly string[]): Promise<Finding[]>;
}

/** One thing that an assignment asks for. */
export interface Rule {
  readonly name: string;
  readonly points: number;
  /** When it holds. */
  readonly asks: string;
  /** What else a student must know of it, in Markdown. */
  readonly details?: string;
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
  readonly findings: readonly Finding[];
  /** Whether nearly every case fails before the first move, as they do in another wording. */
  readonly failsAtOnce?: boolean;
}

const RULE_VERDICTS = ['held', 'broken', 'undecided'] as const;
const CASE_VERDICTS = [
  'compile-error',
  'output-limit',
  'timeout',
  'crash',
  'wrong-output',
  'pass',
] as const;
export const VERDICTS = [...RULE_VERDICTS, ...CASE_VERDICTS];

export type RuleVerdict = (typeof RULE_VERDICTS)[number];
export type CaseVerdict = (typeof CASE_VERDICTS)[number];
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
  /** The part of its points that a broken rule still earns. */
  readonly share?: number;
  /** Whether the reason or the evidence would give away a hidden case. */
  readonly isHidden?: boolean;
  /** By piece of the rule's `tells`, what the program says there. */
  readonly phrases?: Readonly<Record<string, string>>;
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
  readonly turns: readonly {
    /** What was typed since the last turn that is kept. */
    readonly skipped?: readonly string[];
    readonly typed?: string;
    readonly output: string;
  }[];
  /** If the program did not go on after the last turn. */
  readonly end?: 'exit' | 'crash' | 'hang' | 'flood';
  readonly signal?: string | null;
  /** For a case, whose run is more than its entries. */
  readonly script?: Pick<RunRequest, 'args' | 'mode'> & { readonly input: string };
  /** Where in the source it crashed or got stuck, as a sentence. */
  readonly place?: string;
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

export function isFault(verdict = ''): boolean {
  return verdict !== '' && verdict !== 'undecided' && !earnsPoints(verdict);
}

/** The points of a rule that is broken. */
export function leastOf({ deduction }: Column): number {
  return deduction ? -deduction : 0;
}

/** What is at stake in a column. */
export function worthOf(column: Column): number {
  return column.points - leastOf(column);
}

export function totalOf<Item>(items: readonly Item[], pointsOf: (item: Item) => number): number {
  // A teacher's tenths do not add up exactly.
  return Number(items.reduce((sum, item) => sum + pointsOf(item), 0).toFixed(6));
}
