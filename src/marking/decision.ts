import type { Column } from '../judging/judge.ts';
import { leastOf } from '../judging/judge.ts';

/** One line of the teacher's `decisions.csv`. */
export interface Decision extends Entry {
  /** A `version` says which of a hand-in's programs counts, and a `mend` puts a mended copy in its place. */
  readonly kind: (typeof DECISION_KINDS)[number];
  /** Whether the hand-in has changed since it was made. */
  readonly isOutdated?: boolean;
  /** For a number under a rule: what the rule was worth then, if it is worth something else now. */
  readonly wasOutOf?: number;
  /** Whether it was made on a hand-in that had a mark from the judge. */
  readonly isOnJudged?: boolean;
  /** A mend of an earlier hand-in must not hide the new one, and a rule may be worth nothing now. */
  readonly isSetAside?: boolean;
}

/** What a line says. */
export interface Entry {
  /** A rule's or a case's name, `adjust`, a source's name, a mend's name, or nothing. */
  readonly rule: string;
  /** The two words follow the rule's points, whatever those become. */
  readonly points?: number | 'held' | 'broken';
  readonly comment: string;
}

export const DECISION_KINDS = ['rule', 'adjust', 'version', 'mend', 'comment'] as const;
export const ADJUST = 'adjust';

/** What a decision is about. A student has one mend and one version, whatever their names. */
export function topicOf({ kind, rule }: Pick<Decision, 'kind' | 'rule'>): string {
  return kind === 'rule' ? `rule ${rule}` : kind;
}

export function entryOf({ rule, points, comment }: Entry): Entry {
  return { rule, points, comment };
}

export function pointsGiven(points: NonNullable<Entry['points']>, column: Column): number {
  if (typeof points === 'number') return Math.min(Math.max(points, leastOf(column)), column.points);
  return points === 'held' ? column.points : leastOf(column);
}
