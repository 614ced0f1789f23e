import type { Decision } from './decision.ts';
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
    | 'undecided'
    | 'criterion';
  readonly rule?: string;
  readonly why: string;
}

interface Open {
  readonly criteria: readonly string[];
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
  { criteria, doubts, areDoubtsSettled, hasRivals }: Open,
): Task[] {
  const counting = decisions.filter(({ isSetAside }) => !isSetAside);
  const byHand = counting.filter(
    ({ kind, rule, points = -1 }) =>
      kind !== 'mend' && !criteria.includes(rule) && (typeof points === 'string' || points >= 0),
  );
  const isLetStand = counting.some(
    ({ kind, points, isOutdated }) => kind === 'adjust' && points === 0 && !isOutdated,
  );

  const tasks: Task[] = [];
  // A bonus on top of the judge's mark is no mark by itself, once that one is gone.
  if (notMarked && byHand.every(({ isOnJudged }) => isOnJudged))
    tasks.push({ kind: 'hand-in', why: notMarked });
  if (compileError && byHand.length === 0)
    tasks.push({ kind: 'compile-error', why: compileError.messages[0] ?? 'It does not compile.' });
  if (hasRivals && !isLetStand)
    tasks.push({ kind: 'version', why: 'It holds several programs whose marks differ.' });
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
