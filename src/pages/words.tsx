// How names, verdicts and tasks are put on every page.

import type { JSX } from 'preact';
import { counted } from '../common/lines.ts';
import { type Column, earnsPoints, isFault } from '../judging/judge.ts';
import type { Task } from '../marking/tasks.ts';
import type { Summary } from '../reports/class/view.ts';

export type Tone = 'good' | 'bad' | 'doubt';

export const SIGNS: Record<Tone, string> = { good: '✓', bad: '✗', doubt: '?' };

export function toneOf(verdict: string): Tone {
  return earnsPoints(verdict) ? 'good' : isFault(verdict) ? 'bad' : 'doubt';
}

export function Name({
  student: { name, id },
}: {
  student: Pick<Summary, 'name' | 'id'>;
}): JSX.Element {
  return (
    <>
      <bdi>{name}</bdi>
      {id && id !== name && <span class="id"> {id}</span>}
    </>
  );
}

export function markOf({ mark, outOf }: Pick<Summary, 'mark' | 'outOf'>): string {
  return mark === undefined ? 'no mark' : `${mark} of ${outOf}`;
}

export function toComeOf({ mark, undecided }: Summary): string {
  return mark !== undefined && undecided > 0 ? `${counted(undecided, 'point')} still open` : '';
}

export function pointsOf({ points: most, deduction }: Column, points: number): string {
  return deduction ? `${points}` : `${points}/${most}`;
}

const TASKS: Record<Task['kind'], string> = {
  'hand-in': 'could not be marked',
  'compile-error': 'does not compile',
  version: 'several versions',
  outdated: 'changed since a decision',
  'one-cause': 'one cause takes most points',
  points: 'its points have changed',
  dispute: 'two decisions differ',
  undecided: 'undecided',
  criterion: 'to mark by hand',
};

export function titleOf({ kind, rule }: Task): string {
  return rule ? `${rule}: ${TASKS[kind]}` : TASKS[kind];
}

/** Its place in a student's address. No rule's name starts with a sign. */
export function topicOfTask({ kind, rule }: Task): string {
  return rule ?? `+${kind}`;
}
