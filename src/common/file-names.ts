import { digestOf } from './digest.ts';
import { folded } from './text.ts';

/** At 4 bytes a letter, this still leaves room in a file name of 255. */
const MOST_LETTERS = 56;

export const REPORT_ENDING = '.report.txt';

/** Any text as part of a file's name. A long one keeps its end, and a checksum of the whole. */
export function stemOf(name: string): string {
  const letters = [...name.replace(/[^\p{L}\p{M}\p{N}._-]+/gu, '_')];
  const stem =
    letters.length > MOST_LETTERS
      ? `${letters.slice(9 - MOST_LETTERS).join('')}-${digestOf(name).slice(0, 8)}`
      : letters.join('');
  return stem.replace(/^[._-]+/, '') || 'submission';
}

/** Hands out names that differ on every system, even where letter case does not count. */
export class FileNames {
  private readonly taken: Set<string>;

  constructor(taken: Iterable<string> = []) {
    this.taken = new Set([...taken].map(folded));
  }

  /** Numbers the name until it is free. */
  take(stem: string, ending = ''): string {
    let name = stem + ending;
    for (let copy = 2; this.taken.has(folded(name)); copy++) name = `${stem}-${copy}${ending}`;
    this.taken.add(folded(name));
    return name;
  }
}
