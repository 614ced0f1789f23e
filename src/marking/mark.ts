import { type Column, earnsPoints, type Finding, type Verdict } from '../judging/judge.ts';
import type { Submission } from '../submissions/submission.ts';
import type { Decision } from './decisions/decision.ts';
import { type Carried, isBuilt, type Result, type Version } from './result.ts';
import { type Scheme, totalOf } from './scheme.ts';

export type Student = Pick<Submission, 'name' | 'id' | 'notes' | 'words'>;

/** A student's mark, with all that led to it. */
export interface Marked {
  readonly student: Student;
  /** The program that counts. */
  readonly version: Version;
  /** If there are several. One that did not compile has no mark. */
  readonly versions?: readonly { name: string; mark: number | undefined; counts: boolean }[];
  readonly carried?: Carried;
  readonly scores: readonly Score[];
  readonly decisions: readonly Decision[];
  readonly mark: number;
  readonly outOf: number;
  /** In points. */
  readonly undecided: number;
  /** Why the mark must not be published yet. */
  readonly waitsFor?: 'hand-in' | 'version' | 'undecided';
}

export interface Score {
  readonly column: Column;
  /** The judge's. */
  readonly finding: Finding;
  /** The teacher's, where there is a decision. Part of the points counts as a fault. */
  readonly verdict: Verdict;
  readonly points: number;
  readonly isDecided: boolean;
}

const VERDICTS = {
  rules: { full: 'held', short: 'broken', unbuilt: 'broken' },
  cases: { full: 'pass', short: 'wrong-output', unbuilt: 'compile-error' },
} as const;

/** The one place where a result and the teacher's decisions become a mark. */
export function markOf(
  student: Student,
  { versions, carried }: Result,
  decisions: readonly Decision[],
  scheme: Scheme,
): Marked {
  const chosen = versions.find(({ name }) =>
    decisions.some(({ kind, rule }) => kind === 'version' && rule === name),
  );
  const version = chosen ?? versions[0];
  const sumOf = (each: Version, applied = decisions): number =>
    totalOf(scoresOf(each, applied, scheme), ({ points }) => points);
  const scores = scoresOf(version, decisions, scheme);
  const carriedOver = carried ? unexplainedOf(carried, version, scheme) : 0;
  const adjustments = decisions.flatMap(({ kind, points }) => (kind === 'adjust' && points) || []);
  const undecided = totalOf(scores, ({ verdict, column }) =>
    verdict === 'undecided' ? column.points : 0,
  );

  const isMarkedByHand = decisions.some(({ points = -1 }) => points >= 0);
  const isLetStand = decisions.some(({ kind, points }) => kind === 'adjust' && points === 0);
  const waits = [
    ['hand-in', version.making.notMarked && !isMarkedByHand],
    [
      'version',
      !chosen && !isLetStand && versions.some((other) => sumOf(other) !== sumOf(version)),
    ],
    ['undecided', undecided > 0 && !scheme.undecided],
  ] as const;
  const listing = versions.map((each) => ({
    name: each.name,
    mark: isBuilt(each.making) ? sumOf(each, []) : undefined,
    counts: each === version,
  }));
  return {
    student,
    version,
    versions: versions.length > 1 ? listing : undefined,
    carried,
    scores,
    decisions,
    mark: Math.max(totalOf([sumOf(version), carriedOver, ...adjustments], Number), 0),
    outOf: carried?.outOf ?? totalOf(scheme.columns, ({ points }) => points),
    undecided,
    waitsFor: waits.find(([, applies]) => applies)?.[0],
  };
}

/** A carried mark may have been edited by hand, or made under other points. */
function unexplainedOf({ mark }: Carried, version: Version, scheme: Scheme): number {
  const sumWith = (undecided: Scheme['undecided']): number =>
    totalOf(scoresOf(version, [], { ...scheme, undecided }), ({ points }) => points);
  return [sumWith('give'), sumWith('withhold')].includes(mark)
    ? 0
    : mark - sumWith(scheme.undecided);
}

function scoresOf({ findings }: Version, decisions: readonly Decision[], scheme: Scheme): Score[] {
  const { full, short, unbuilt } = VERDICTS[scheme.by];
  const byName = new Map(findings.map((finding) => [finding.name, finding]));
  return scheme.columns.map((column): Score => {
    const finding = byName.get(column.name) ?? { name: column.name, verdict: unbuilt };
    const { verdict } = finding;
    const points = decisions.find(
      ({ kind, rule, points }) => kind === 'rule' && rule === column.name && points !== undefined,
    )?.points;
    if (points === undefined) {
      const counts =
        earnsPoints(verdict) || (verdict === 'undecided' && scheme.undecided === 'give');
      return { column, finding, verdict, points: counts ? column.points : 0, isDecided: false };
    }
    const fault = earnsPoints(verdict) || verdict === 'undecided' ? short : verdict;
    return {
      column,
      finding,
      verdict: points === column.points ? full : fault,
      points,
      isDecided: true,
    };
  });
}

export function isPerfect({ scores }: Marked): boolean {
  return scores.every(({ verdict }) => earnsPoints(verdict));
}
