import type { Column, Finding, Verdict } from '../judging/judge.ts';
import { earnsPoints, isFault, leastOf, totalOf } from '../judging/judge.ts';
import type { Decision } from './decision.ts';
import { pointsGiven } from './decision.ts';
import type { Version } from './result.ts';
import type { Scheme } from './scheme.ts';

/** How one column of one program counts. */
export interface Score {
  readonly column: Column;
  /** The judge's. A criterion has none, and nor has a hand-in that was not judged. */
  readonly finding?: Finding;
  /** The teacher's, where there is a decision. Part of the points counts as a fault. */
  readonly verdict: Verdict | '';
  readonly points: number;
  readonly isDecided: boolean;
}

const WORDS = {
  rules: { full: 'held', short: 'broken', unbuilt: 'broken' },
  cases: { full: 'pass', short: 'wrong-output', unbuilt: 'compile-error' },
} as const;

export function scoresOf(
  { findings, making }: Version,
  decisions: readonly Decision[],
  scheme: Scheme,
): Score[] {
  const { full, short, unbuilt } = WORDS[scheme.by];
  const byName = new Map(findings.map((finding) => [finding.name, finding]));
  const scores = scheme.columns.map((column): Score => {
    const { name, isByHand, deduction } = column;
    const isFailed = making.compileError && !isByHand && !deduction;
    const finding: Finding | undefined =
      byName.get(name) ?? (isFailed ? { name, verdict: unbuilt } : undefined);
    const verdict = finding?.verdict ?? (isByHand && !making.notMarked ? 'undecided' : '');
    const given = decisions.find(
      ({ kind, rule, points }) => kind === 'rule' && rule === name && points !== undefined,
    )?.points;
    if (given === undefined) {
      const part = Number(((finding?.share ?? 0) * column.points).toFixed(2));
      const points = earnsPoints(verdict)
        ? column.points
        : isFault(verdict)
          ? leastOf(column) + part
          : 0;
      return { column, finding, verdict, points, isDecided: false };
    }
    const points = pointsGiven(given, column);
    const fault = isFault(verdict) ? verdict : short;
    return {
      column,
      finding,
      verdict: points === column.points ? full : fault,
      points,
      isDecided: true,
    };
  });
  if (scheme.undecided !== 'give' || isMostlyUnread(scores)) return scores;
  return scores.map((score) =>
    isInDoubt(score) ? { ...score, points: score.column.points } : score,
  );
}

export function isInDoubt({ verdict, column }: Score): boolean {
  return verdict === 'undecided' && !column.isByHand;
}

/** With over a third of the judge's points undecided, it may as well be a stub. */
export function isMostlyUnread(scores: readonly Score[]): boolean {
  const pointsOf = ({ column }: Score): number => (column.isByHand ? 0 : column.points);
  return 3 * totalOf(scores.filter(isInDoubt), pointsOf) > totalOf(scores, pointsOf);
}

export function sumOf(scores: readonly Score[]): number {
  return Math.max(
    totalOf(scores, ({ points }) => points),
    0,
  );
}
