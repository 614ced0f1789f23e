import type { Column, Finding } from '../judging/judge.ts';
import type { Decision } from './decisions/decision.ts';
import type { Making } from './result.ts';
import type { Scheme } from './scheme.ts';

/** Something that needs the teacher's eye. */
export interface Task {
  readonly kind: 'hand-in' | 'compile-error' | 'version' | 'outdated' | 'undecided' | 'criterion';
  readonly rule?: string;
  readonly why: string;
}

interface Findings {
  /** The undecided rules whose points matter. */
  readonly doubts: readonly { readonly column: Column; readonly finding: Finding }[];
  /** Whether another program of the hand-in has another mark, and none was chosen. */
  readonly hasRivals: boolean;
}

export function tasksOf(
  { notMarked, compileError }: Making,
  decisions: readonly Decision[],
  scheme: Scheme,
  { doubts, hasRivals }: Findings,
): Task[] {
  const isCriterion = (rule: string): boolean =>
    scheme.columns.some(({ name, isByHand }) => isByHand && name === rule);
  const isMarkedByHand = decisions.some(
    ({ kind, rule, points = -1 }) => kind !== 'mend' && points >= 0 && !isCriterion(rule),
  );
  const isLetStand = decisions.some(({ kind, points }) => kind === 'adjust' && points === 0);

  const tasks: Task[] = [];
  if (notMarked && !isMarkedByHand) tasks.push({ kind: 'hand-in', why: notMarked });
  if (compileError && !isMarkedByHand)
    tasks.push({ kind: 'compile-error', why: compileError.messages[0] ?? 'It does not compile.' });
  if (hasRivals && !isLetStand)
    tasks.push({ kind: 'version', why: 'It holds several programs whose marks differ.' });
  if (decisions.some(({ isOutdated }) => isOutdated))
    tasks.push({ kind: 'outdated', why: 'The hand-in has changed since a decision.' });
  for (const { column, finding } of doubts) {
    const rule = column.name;
    if (column.isByHand) tasks.push({ kind: 'criterion', rule, why: column.meaning ?? '' });
    else if (!scheme.undecided) tasks.push({ kind: 'undecided', rule, why: finding.reason ?? '' });
  }
  return tasks;
}
