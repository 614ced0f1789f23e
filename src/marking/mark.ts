import { earnsPoints, totalOf } from '../judging/judge.ts';
import type { Submission } from '../submissions/submission.ts';
import type { Decision } from './decision.ts';
import { isPercentage } from './decision.ts';
import type { Result, Version } from './result.ts';
import { isBuilt } from './result.ts';
import type { Scheme } from './scheme.ts';
import type { Score } from './scores.ts';
import { isMostlyUnread, scoresOf, sumOf } from './scores.ts';
import type { Task } from './tasks.ts';
import { tasksOf } from './tasks.ts';

export type Student = Pick<Submission, 'name' | 'id' | 'notes' | 'words'>;

/** A student's mark, with all that led to it. */
export interface Marked {
  readonly student: Student;
  /** The program that counts or, until one is chosen, the best. */
  readonly version: Version;
  /** If there are several. One that did not compile has no mark. */
  readonly versions?: readonly { name: string; mark: number | undefined; counts: boolean }[];
  /** The files with a `main` that are no version of the hand-in, each with why. */
  readonly setAside: readonly string[];
  /** If the version is a copy that the teacher mended: how it differs from the hand-in. */
  readonly changes?: readonly string[];
  readonly scores: readonly Score[];
  readonly decisions: readonly Decision[];
  /** There is none where any number would mislead. */
  readonly mark: number | undefined;
  readonly outOf: number;
  /** In points. */
  readonly undecided: number;
  /** What needs the teacher's eye. */
  readonly tasks: readonly Task[];
  /** Why the mark must not be published yet. */
  readonly waitsFor?: Task['kind'];
}

export interface Mended {
  readonly version: Version;
  readonly changes: readonly string[];
}

const WITHOUT_MARK: readonly Task['kind'][] = ['hand-in', 'version', 'points', 'dispute'];
const WAITS: readonly Task['kind'][] = [...WITHOUT_MARK, 'undecided', 'criterion'];

/** The one place where a result and the teacher's decisions become a mark. */
export function markOf(
  student: Student,
  result: Result,
  decisions: readonly Decision[],
  scheme: Scheme,
  mended?: Mended,
): Marked {
  const counting = decisions.filter(({ isSetAside }) => !isSetAside);
  const isNamed = ({ name }: Version): boolean =>
    name === mended?.version.name ||
    counting.some(({ kind, rule }) => kind === 'version' && rule === name);
  const worthOfVersion = (each: Version, applied = counting): number =>
    isBuilt(each.making) ? sumOf(scoresOf(each, applied, scheme)) : -1;
  const versions = result.versions
    .filter((each) => !each.asideAs || isNamed(each))
    .sort((one, other) => worthOfVersion(other, []) - worthOfVersion(one, []));
  const chosen = mended?.version ?? versions.find(isNamed);
  const version = chosen ?? (versions[0] as Version);

  const scores = scoresOf(version, counting, scheme);
  const adjustments = counting.flatMap(({ kind, points }) =>
    kind !== 'rule' && typeof points === 'number' ? points : [],
  );
  const parts = [sumOf(scores), unexplainedOf(result, scheme), ...adjustments];
  const whole = Math.max(totalOf(parts, Number), 0);
  const percent = totalOf(counting, ({ points }) =>
    isPercentage(points) ? Number.parseFloat(points) : 0,
  );
  const mark = Math.max(totalOf([whole, Math.round(whole * percent) / 100], Number), 0);

  const stakeOf = ({ verdict, column }: Score): number =>
    verdict === 'undecided' ? column.points + Math.min(column.deduction ?? 0, mark) : 0;
  const tasks = tasksOf(version.making, decisions, {
    scores,
    doubts: scores.filter((score) => stakeOf(score) > 0),
    areDoubtsSettled: scheme.undecided !== undefined && !isMostlyUnread(scores),
    hasRivals: !chosen && versions.some((each) => worthOfVersion(each) !== worthOfVersion(version)),
  });
  const waitsFor = WAITS.find((cause) => tasks.some(({ kind }) => kind === cause));
  const listing = versions.map((each) => ({
    name: each.name,
    mark: isBuilt(each.making) ? worthOfVersion(each, []) : undefined,
    counts: each.name === version.name && waitsFor !== 'version',
  }));
  return {
    ...{ student, version, scores, decisions, tasks, waitsFor },
    versions: versions.length > 1 ? listing : undefined,
    setAside: result.versions.flatMap((each) =>
      versions.includes(each) ? [] : `${each.name} (${each.asideAs})`,
    ),
    changes: mended?.changes,
    mark: waitsFor && WITHOUT_MARK.includes(waitsFor) ? undefined : mark,
    outOf: result.earlierMark?.outOf ?? totalOf(scheme.columns, ({ points }) => points),
    undecided: totalOf(scores, stakeOf),
  };
}

/** An earlier mark may have been edited by hand, or made under other points. */
function unexplainedOf({ earlierMark, versions: [version] }: Result, scheme: Scheme): number {
  if (!earlierMark) return 0;
  const sumWith = (undecided: Scheme['undecided']): number =>
    sumOf(scoresOf(version, [], { ...scheme, undecided }));
  return [sumWith('give'), sumWith('withhold')].includes(earlierMark.mark)
    ? 0
    : earlierMark.mark - sumWith(scheme.undecided);
}

export function isPerfect({ scores, mark }: Marked): boolean {
  return (
    mark !== undefined &&
    scores.every(({ verdict, column }) => column.isByHand || earnsPoints(verdict))
  );
}
