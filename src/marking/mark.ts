import { type Column, earnsPoints, type Finding, leastOf, type Verdict } from '../judging/judge.ts';
import type { Submission } from '../submissions/submission.ts';
import type { Decision } from './decisions/decision.ts';
import { type Carried, isBuilt, type Result, type Version } from './result.ts';
import { type Scheme, totalOf } from './scheme.ts';
import { type Task, tasksOf } from './tasks.ts';

export type Student = Pick<Submission, 'name' | 'id' | 'notes' | 'words'>;

/** A student's mark, with all that led to it. */
export interface Marked {
  readonly student: Student;
  /** The program that counts. */
  readonly version: Version;
  /** If there are several. One that did not compile has no mark. */
  readonly versions?: readonly { name: string; mark: number | undefined; counts: boolean }[];
  /** If the version is a copy that the teacher mended: how it differs from the hand-in. */
  readonly changes?: readonly string[];
  readonly carried?: Carried;
  readonly scores: readonly Score[];
  readonly decisions: readonly Decision[];
  readonly mark: number;
  readonly outOf: number;
  /** In points. */
  readonly undecided: number;
  /** What needs the teacher's eye. */
  readonly tasks: readonly Task[];
  /** Why the mark must not be published yet. */
  readonly waitsFor?: 'hand-in' | 'version' | 'undecided' | 'criterion';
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

export interface Mended {
  readonly version: Version;
  readonly changes: readonly string[];
}

const WAITS = ['hand-in', 'version', 'undecided', 'criterion'] as const;

/** The one place where a result and the teacher's decisions become a mark. */
export function markOf(
  student: Student,
  { versions, carried }: Result,
  decisions: readonly Decision[],
  scheme: Scheme,
  mended?: Mended,
): Marked {
  const chosen =
    mended?.version ??
    versions.find(({ name }) =>
      decisions.some(({ kind, rule }) => kind === 'version' && rule === name),
    );
  const version = chosen ?? versions[0];
  const sumOf = (each: Version, applied = decisions): number =>
    Math.max(
      totalOf(scoresOf(each, applied, scheme), ({ points }) => points),
      0,
    );
  const scores = scoresOf(version, decisions, scheme);
  const carriedOver = carried ? unexplainedOf(carried, version, scheme) : 0;
  const adjustments = decisions.flatMap(
    ({ kind, points, isSetAside }) =>
      (['adjust', 'mend'].includes(kind) && !isSetAside && points) || [],
  );
  const mark = Math.max(totalOf([sumOf(version), carriedOver, ...adjustments], Number), 0);

  const stakeOf = ({ verdict, column, finding }: Score): number =>
    verdict === 'undecided' && finding.reason !== NOT_JUDGED
      ? column.points + Math.min(column.deduction ?? 0, mark)
      : 0;
  const tasks = tasksOf(version.making, decisions, scheme, {
    doubts: scores.filter((score) => stakeOf(score) > 0),
    hasRivals: !chosen && versions.some((other) => sumOf(other) !== sumOf(version)),
  });
  const listing = versions.map((each) => ({
    name: each.name,
    mark: isBuilt(each.making) ? sumOf(each, []) : undefined,
    counts: each.name === version.name,
  }));
  return {
    student,
    version,
    versions: versions.length > 1 ? listing : undefined,
    changes: mended?.changes,
    ...{ carried, scores, decisions, mark, tasks },
    outOf: carried?.outOf ?? totalOf(scheme.columns, ({ points }) => points),
    undecided: totalOf(scores, stakeOf),
    waitsFor: WAITS.find((cause) => tasks.some(({ kind }) => kind === cause)),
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

const NOT_JUDGED = 'it was not judged';

function scoresOf(
  { findings, making }: Version,
  decisions: readonly Decision[],
  scheme: Scheme,
): Score[] {
  const { full, short, unbuilt } = VERDICTS[scheme.by];
  const byName = new Map(findings.map((finding) => [finding.name, finding]));
  const unjudged = ({ name, isByHand, deduction }: Column): Finding => {
    if (making.hasNoMark) return { name, verdict: 'undecided', reason: NOT_JUDGED };
    if (!isByHand && !deduction) return { name, verdict: unbuilt };
    const reason = isByHand && !making.notMarked ? 'the teacher marks this' : NOT_JUDGED;
    return { name, verdict: 'undecided', reason };
  };
  return scheme.columns.map((column): Score => {
    const finding = byName.get(column.name) ?? unjudged(column);
    const { verdict } = finding;
    const points = decisions.find(
      ({ kind, rule, points }) => kind === 'rule' && rule === column.name && points !== undefined,
    )?.points;
    if (points === undefined) {
      const isGiven = scheme.undecided === 'give' && !column.isByHand && !making.hasNoMark;
      const inDoubt = isGiven ? column.points : 0;
      const certain = earnsPoints(verdict) ? column.points : leastOf(column);
      return {
        column,
        finding,
        verdict,
        points: verdict === 'undecided' ? inDoubt : certain,
        isDecided: false,
      };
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

/** Whether a 0 would blame the student for hunter's shortcoming. */
export function hasNoMark({ version, waitsFor }: Marked): boolean {
  return waitsFor === 'hand-in' && version.making.hasNoMark === true;
}

export function isPerfect({ scores }: Marked): boolean {
  return scores.every(({ verdict, column }) => column.isByHand || earnsPoints(verdict));
}
