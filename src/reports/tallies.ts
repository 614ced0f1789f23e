import { type Column, isFault } from '../judging/judge.ts';
import type { Row } from './row.ts';

export function mostBroken(
  rows: readonly Pick<Row, 'verdicts' | 'isBuilt'>[],
  columns: readonly Column[],
): [string, number][] {
  // Who was not built fails everything, which says nothing about any one rule.
  const built = rows.filter(({ isBuilt }) => isBuilt);
  return columns
    .map(({ name, isByHand }, column): [string, number] => [
      name,
      built.filter(({ verdicts }) => !isByHand && isFault(verdicts[column])).length,
    ])
    .filter(([, count]) => count > 0)
    .sort(([, one], [, other]) => other - one);
}
