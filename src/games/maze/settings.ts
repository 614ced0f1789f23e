import { type Course, type Settings, wholeNumber } from '../kit/course.ts';
import type { GridSize } from '../kit/grid.ts';
import { GRID_WORDING } from '../kit/grid-style.ts';
import { PROMPT_ENDS_LINE, sentence } from '../kit/wording.ts';

const NUMBERS = ['rows', 'columns', 'last-row', 'last-column'];

/** People diff against the default sentences, so they never change. */
// biome-ignore format: a table, one setting a line
export const SETTINGS: Settings = {
  numbers: {
    rows: { value: '10', help: '5 to 40' },
    columns: { value: '20', help: '6 to 40' },
  },
  wording: {
    'ask-treasure': sentence('Please enter the row and column of the treasure', 'the first prompt', ...NUMBERS),
    'bad-treasure': sentence('The row must be 0 to {last-row} and the column 0 to {last-column}.', 'after a cell that is not in the maze', ...NUMBERS),
    'ask-exit': sentence('Please enter the exit direction (0: up, 1: down, 2: left, 3: right)', 'the second prompt', ...NUMBERS),
    'bad-exit': sentence('The exit direction must be 0, 1, 2 or 3.', 'after any other exit', ...NUMBERS),
    'no-path': sentence('That exit leaves no path to the treasure.', 'after an exit that cannot be reached', ...NUMBERS),
    // The space at the end is the handout's.
    prompt: sentence('Enter a direction to move (w: up, a: left, s: down, d: right): ', 'before each move', ...NUMBERS),
    ...PROMPT_ENDS_LINE,
    won: sentence('Congratulations! You found the treasure!', 'on the treasure', ...NUMBERS),
    ...GRID_WORDING,
    player: { value: 'P', help: "the player's symbol" },
    treasure: { value: 'T', help: "the treasure's symbol" },
    barrier: { value: 'B', help: "a barrier's symbol" },
  },
};

export type Symbols = Readonly<Record<'player' | 'treasure' | 'barrier' | 'open', string>>;

/** What a course sets, but for its sentences. */
export interface Terms {
  readonly size: GridSize;
  readonly symbols: Symbols;
}

export function termsOf(course: Course): Terms {
  const { player = '', treasure = '', barrier = '', empty: open = '' } = course.wording;
  const size = {
    rows: wholeNumber(course, 'rows', 5, 40),
    columns: wholeNumber(course, 'columns', 6, 40),
  };
  return { size, symbols: { player, treasure, barrier, open } };
}
