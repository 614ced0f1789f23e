import { type Column, earnsPoints } from '../judging/judge.ts';
import type { Row } from './row.ts';

export function isFault(verdict = ''): boolean {
  return verdict !== '' && verdict !== 'undecided' && !earnsPoints(verdict);
}

/** Who was not built fails everything, which says nothing about any one rule. */
export function mostBroken(rows: readonly Row[], columns: readonly Column[]): [string, number][] {
  const built = rows.filter(({ isBuilt }) => isBuilt);
  return columns
    .map(({ name }, column): [string, number] => [
      name,
      built.filter(({ verdicts }) => isFault(verdicts[column])).length,
    ])
    .filter(([, count]) => count > 0)
    .sort(([, one], [, other]) => other - one);
}
