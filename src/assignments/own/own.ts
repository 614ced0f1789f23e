import type { ByteString } from '../../common/text.ts';
import type { Scoring } from '../../games/kit/course.ts';
import { referenceJudge } from '../../judging/reference/judge.ts';
import type { OwnCase, OwnRule } from '../../judging/reference/sitting.ts';
import type { Leniency } from '../../judging/transcript/compare.ts';
import type { Assignment } from '../assignment.ts';
import { opening, pointsSections } from '../handout/parts.ts';

/** A teacher's own assignment, as plain JSON. What it shares with a course is kept in one. */
export interface Own {
  readonly rules: readonly OwnRule[];
  readonly cases: readonly OwnCase[];
  /** It outlasts the cases themselves, in what students get. */
  readonly hiddenCount: number;
  readonly ignore: readonly Leniency[];
  readonly seconds: number;
  /** By file. Judging needs only what it printed. */
  readonly solution: Readonly<Record<string, ByteString>>;
}

export function ownAssignment(name: string, own: Own, scoring: Scoring): Assignment {
  const assignment: Assignment = {
    ...scoring,
    name,
    rules: own.rules,
    judge: async ({ seconds, ignore }) =>
      referenceJudge(own.rules, own.cases, { seconds, ignore: [...own.ignore, ...ignore] }),
    handoutWith: async (howToCheck) =>
      `${[...opening(scoring, name), ...pointsSections(assignment, howItIsMarked(own)), '## How to check your work', howToCheck].join('\n\n')}\n`,
  };
  return assignment;
}

/** Without the reference's source and the hidden cases. */
export function forStudents(own: Own): Own {
  return { ...own, solution: {}, cases: own.cases.filter(({ isHidden }) => !isHidden) };
}

function howItIsMarked({ rules, hiddenCount }: Own): string {
  return [
    "Your program is run on each rule's cases. A program that does not compile earns no points.",
    ...(rules.some(({ tells }) => tells.length > 0)
      ? ['Read just the input that is described, and in that order.']
      : []),
    ...(hiddenCount > 0 ? ['Some cases are hidden until your feedback.'] : []),
  ].join(' ');
}

/** What a handout says of a rule besides what it asks. */
export function detailsOf({ tells, share }: Pick<OwnRule, 'tells' | 'share'>): string {
  const words = tells.length > 0 ? 'The words are your own.' : 'The output must be exact.';
  return share ? `${words} Each case earns its share.` : words;
}
