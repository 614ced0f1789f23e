import { folded } from '../common/text.ts';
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
  /** Whether it is a line for `*`, and not the student's own. */
  readonly isForEveryone?: boolean;
  /** Who made it, in a team. No student sees that. */
  readonly marker?: string;
  /** Where it came from, if a merge found another decision on the same thing. */
  readonly side?: string;
}

/** What a line says. */
export interface Entry {
  /** A rule's or a case's name, `adjust`, a source's name, a mend's name, or nothing. */
  readonly rule: string;
  /** The two words follow the rule's points, whatever those become. */
  readonly points?: number | 'held' | 'broken' | Percentage;
  readonly comment: string;
}

/** Of the mark. Only `adjust` takes one. */
export type Percentage = `${number}%`;

export const EVERYONE = '*';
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

export function isPercentage(points: unknown): points is Percentage {
  return typeof points === 'string' && /^-?\d+(\.\d+)?%$/.test(points);
}

/** Whether the two cannot both count. */
export function contradict(
  one: Entry & Pick<Decision, 'kind'>,
  other: Entry & Pick<Decision, 'kind'>,
): boolean {
  if (one.kind !== other.kind || one.kind === 'adjust') return false;
  if (one.kind === 'mend') return true;
  if (one.kind === 'version') return folded(one.rule) !== folded(other.rule);
  const areBothSet = one.points !== undefined && other.points !== undefined;
  return one.rule === other.rule && areBothSet && one.points !== other.points;
}

/** The topics that two sides of a merge have decided differently, each with its decisions. */
export function disputesIn<Each extends Decision>(decisions: readonly Each[]): Each[][] {
  const sided = decisions.filter(({ side }) => side !== undefined);
  return [...new Set(sided.map(topicOf))]
    .map((topic) => sided.filter((each) => topicOf(each) === topic))
    .filter((rivals) => new Set(rivals.map(({ side }) => side)).size > 1);
}
