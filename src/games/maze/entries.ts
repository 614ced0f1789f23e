import type { Scan } from '../game.ts';
import { directionOfKey } from '../kit/grid.ts';
import type { State } from './dialogue.ts';

/** The set-up is read a word at a time, since keys may follow its last word on the same line. */
export function scan(state: State, line: string): Scan {
  // The usual line is one move, and needs no search.
  if (state.awaits === 'key')
    return { entries: directionOfKey(line) ? [line] : (line.match(/\S/gu) ?? []), rest: '' };
  const word = /[^\s,;]+/.exec(line);
  if (!word) return { entries: [], rest: '' };
  return { entries: [word[0]], rest: line.slice(word.index + word[0].length) };
}
