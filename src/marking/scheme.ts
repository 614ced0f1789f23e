import type { Column } from '../judging/judge.ts';

/** How results count and are shown, as plain JSON. */
export interface Scheme {
  readonly by: 'rules' | 'cases';
  readonly columns: readonly Column[];
  /** The rules and criteria that earn nothing now. A decision may still name them. */
  readonly idle?: readonly string[];
  /** What the teacher has said of undecided points. Until then they are withheld, and wait. */
  readonly undecided?: 'give' | 'withhold';
  /** Whether a report shows whole plays, as it does for one chosen rule. */
  readonly showsAll: boolean;
  /** The words of this `hunter grade`, as far as they bear on a mark. */
  readonly commandWords: readonly string[];
}
