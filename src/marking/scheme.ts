import type { Column } from '../judging/judge.ts';

/** How results count and are shown, as plain JSON. */
export interface Scheme {
  readonly by: 'rules' | 'cases';
  readonly columns: readonly Column[];
  /** What the teacher has said of undecided points. Until then they are withheld, and wait. */
  readonly undecided?: 'give' | 'withhold';
  /** Whether a report shows whole plays, as it does for one chosen rule. */
  readonly showsAll: boolean;
  /** The words of this `hunter grade`, as far as they bear on a mark. */
  readonly commandWords: readonly string[];
}

export function totalOf<Item>(items: readonly Item[], pointsOf: (item: Item) => number): number {
  // A teacher's tenths do not add up exactly.
  return Number(items.reduce((sum, item) => sum + pointsOf(item), 0).toFixed(6));
}
