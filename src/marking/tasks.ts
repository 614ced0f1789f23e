import { totalOf } from '../judging/judge.ts';
import type { Decision } from './decision.ts';
import { disputesIn, isPercentage } from './decision.ts';
import type { BuildNotes } from './result.ts';
import type { Score } from './scores.ts';

/** Something that needs the teacher's eye. */
export interface Task {
  readonly kind:
    | 'hand-in'
    | 'compile-error'
    | 'version'
    | 'outdated'
    | 'points'
    | 'dispute'
    | 'one-cause'
    | 'undecided'
    | 'criterion';
  readonly rule?: string;
  readonly why: string;
}

interface Open {
  readonly scores: readonly Score[];
  /** The undecided rules and criteria whose points matter. */
  readonly doubts: readonly Score[];
  /** Whether `--undecided` says what those rules count for. */
  readonly areDoubtsSettled: boolean;
  /** Whether another program of the hand-in has another mark, and none was chosen. */
  readonly hasRivals: boolean;
}

export function tasksOf(
  { notMarked, compileError }: BuildNotes,
  decisions: readonly Decision[],
  { scores, doubts, areDoubtsSettled, hasRivals }: Open,
): Task[] {
  const criteria = scores.flatMap(({ column }) => (column.isByHand ? column.name : []));
  const counting = decisions.filter(({ isSetAside }) => !isSetAside);
  const own = counting.filter(({ isForEveryone }) => !isForEveryone);
  const byHand = own.filter(
    ({ kind, rule, points = -1 }) =>
      kind !== 'mend' &&
      !criteria.includes(rule) &&
      !isPercentage(points) &&
      (typeof points === 'string' || points >= 0),
  );
  const isLetStand = own.some(
    ({ kind, points, isOutdated }) => kind === 'adjust' && points === 0 && !isOutdated,
  );

  const tasks: Task[] = [];
  // A bonus on top of the judge's mark is no mark by itself, once that one is gone.
  if (notMarked && byHand.every(({ isOnJudged }) => isOnJudged))
    tasks.push({ kind: 'hand-in', why: notMarked });
  if (compileError && byHand.length === 0)
    tasks.push({ kind: 'compile-error', why: compileError.messages[0] ?? 'It does not compile.' });
  const cause =
    byHand.length === 0 && !counting.some(({ kind }) => kind === 'mend') && soleCauseIn(scores);
  if (cause) tasks.push({ kind: 'one-cause', why: cause });
  if (hasRivals && !isLetStand)
    tasks.push({ kind: 'version', why: 'It holds several programs whose marks differ.' });
  for (const rivals of disputesIn(counting)) {
    const sides = rivals.map(
      ({ side, rule, points = '' }) => `${side} has ${`${rule} ${points}`.trim()}`,
    );
    tasks.push({ kind: 'dispute', why: sides.join(', and ') });
  }
  if (decisions.some(({ isOutdated }) => isOutdated))
    tasks.push({ kind: 'outdated', why: 'The hand-in has changed since a decision.' });
  for (const { rule, points, wasOutOf } of counting.filter((each) => each.wasOutOf !== undefined))
    tasks.push({
      ...{ kind: 'points', rule },
      why: `You gave ${points} when ${rule} was worth ${wasOutOf}, and its points have changed.`,
    });
  for (const { column, finding } of doubts) {
    const rule = column.name;
    if (column.isByHand) tasks.push({ kind: 'criterion', rule, why: column.meaning ?? '' });
    else if (!areDoubtsSettled) tasks.push({ kind: 'undecided', rule, why: finding?.reason ?? '' });
  }
  return tasks;
}

/** A slip that takes over half the points may be worth mending in a copy. */
function soleCauseIn(scores: readonly Score[]): string | undefined {
  const judged = scores.filter(({ column }) => !column.isByHand);
  const pointsOf = ({ column }: Score): number => column.points;
  const broken = judged.filter(({ verdict }) => verdict === 'broken');
  return broken
    .map(({ finding }) => finding?.reason)
    .find((reason) => {
      const own = broken.filter(({ finding }) => finding?.reason === reason);
      return reason && own.length > 1 && 2 * totalOf(own, pointsOf) > totalOf(judged, pointsOf);
    });
}
