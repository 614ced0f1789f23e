import type { Rule } from '../judging/judge.ts';
import type { RuleBook } from '../judging/rules/rule-book.ts';

/** What a built-in game's folder supplies. */
export interface GameAssignment<Facts = unknown> extends RuleBook<Facts> {
  readonly wording: Pick<Rule, 'points' | 'details'>;
  /** What the source must not have, each with its deduction. */
  readonly restrictions?: Readonly<Record<string, number>>;
  readonly brief: Brief;
}

/** What a handout says of one game besides its rules, in Markdown. */
export interface Brief {
  readonly title: string;
  readonly story: readonly string[];
  readonly choices: readonly string[];
  /** The student's own, unless `wording` is worth points. */
  readonly looks: string;
}
