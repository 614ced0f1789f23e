// Whose a cell of the gradebook is: ours to write, or the teacher's to keep.

import { numberIn } from '../../common/sheet.ts';
import type { CellHistory } from '../teacher.ts';

export interface CellFacts {
  /** In the sheet as it was downloaded. */
  readonly onSheet: string;
  /** In `gradebook.csv`, if that was edited. */
  readonly edited?: string;
  /** Unless it must wait. */
  readonly ours?: string;
  readonly history?: CellHistory;
}

export interface Settled {
  readonly history: CellHistory;
  readonly owner: 'us' | 'teacher' | 'nobody';
}

/** A platform gives `9.5` back as `9,50`, and a comment inside a paragraph. */
export function areAlike(one: string, other: string): boolean {
  const plain = (text: string): string | number => numberIn(text) ?? text.replace(/<\/?p>/g, '');
  return plain(one) === plain(other);
}

export function settle({ onSheet, edited, ours, history }: CellFacts): Settled {
  const before = history?.written ?? [];
  const uploaded = before.findLastIndex((value) => areAlike(value, onSheet));
  // Once a value of ours is on the sheet, an older one there can only be the teacher's doing.
  const written = before.slice(Math.max(uploaded, 0));
  const isFree = onSheet === '' || onSheet === '-' || uploaded >= 0;

  const isNewlyTyped = edited !== undefined && !areAlike(edited, history?.shown ?? onSheet);
  const typed = isNewlyTyped ? { value: edited, over: onSheet } : history?.typed;
  if (typed?.value && (isFree || areAlike(typed.over, onSheet)))
    return { owner: 'teacher', history: { written, shown: typed.value, typed } };
  if (!isFree) return { owner: 'teacher', history: { written, shown: onSheet } };
  if (ours === undefined) return { owner: 'nobody', history: { written, shown: onSheet } };
  const others = written.at(-1) === ours ? written.slice(0, -1) : written;
  return { owner: 'us', history: { written: [...others, ours], shown: ours } };
}
