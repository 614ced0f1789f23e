import { quoted } from '../../common/text.ts';
import { type Course, SettingError, type Settings, wholeNumber } from '../kit/course.ts';
import { isInside } from '../kit/grid.ts';
import { GRID_WORDING } from '../kit/grid-style.ts';
import { PROMPT_ENDS_LINE, sentence } from '../kit/wording.ts';
import type { Terms } from './rules.ts';

const NUMBERS = ['rows', 'columns', 'diamonds', 'lives'];
/** With less room, guards wall the hunter in so often that a deal might take for ever. */
const CELLS_A_DIAMOND = 4;

/** People diff against the default sentences, so they never change. */
// biome-ignore format: a table, one setting a line
export const SETTINGS: Settings = {
  numbers: {
    rows: { value: '10', help: '5 to 20' },
    columns: { value: '10', help: '5 to 20' },
    start: { value: '2,4', help: "the hunter's first cell, as row,column counted from 0" },
    diamonds: { value: '5', help: `1 to 10, with at least ${CELLS_A_DIAMOND} cells for each` },
    lives: { value: '3', help: 'how many catches he survives: 1 to 9' },
  },
  wording: {
    opening: sentence('Find the {diamonds} diamonds without being caught by their guards. You have {lives} lives.', 'the first line', ...NUMBERS),
    distance: sentence('{number}. Distance to diamond: {distance}', 'one for each diamond that is left', 'number', 'distance'),
    'between-distances': { value: ', ', help: 'what stands between two distances; "\\n" gives each a line' },
    prompt: sentence('Enter a direction (w: up, a: left, s: down, d: right):', 'before each move', ...NUMBERS),
    ...PROMPT_ENDS_LINE,
    invalid: sentence('Invalid move. Use the arrow keys, or w, a, s or d.', 'after anything that is no move', ...NUMBERS),
    found: sentence('You found diamond {number}! Diamonds left: {left}', 'on a diamond', 'number', 'left'),
    won: sentence('Congratulations! You collected all the diamonds!', 'after the last diamond', ...NUMBERS),
    caught: sentence('You are back to the beginning because you were caught by the guard. Your remaining life is {lives}', 'on a guard, with the lives that are left', 'lives'),
    lost: sentence('You were caught by the guard with no lives left. Game over!', 'on a guard, with no life left', ...NUMBERS),
    ...GRID_WORDING,
    hunter: { value: 'H', help: "the hunter's symbol" },
    diamond: { value: 'E', help: "a diamond's symbol, with --reveal" },
    guard: { value: 'M', help: "a guard's symbol, with --reveal" },
  },
};

export function termsOf(course: Course): Terms {
  const size = {
    rows: wholeNumber(course, 'rows', 5, 20),
    columns: wholeNumber(course, 'columns', 5, 20),
  };
  const diamonds = wholeNumber(course, 'diamonds', 1, 10);
  const sides = ['numbers.rows', 'numbers.columns'];
  const most = Math.floor((size.rows * size.columns) / CELLS_A_DIAMOND);
  if (diamonds > most) {
    throw new SettingError(
      ['numbers.diamonds', ...sides],
      `a field of ${size.rows} x ${size.columns} has room to deal at most ${most} diamonds, not ${diamonds}`,
    );
  }
  const text = course.numbers.start ?? '';
  const [, row, column] = /^(\d+), *(\d+)$/.exec(text) ?? [];
  const start = { row: Number(row), column: Number(column) };
  if (!isInside(size, start)) {
    throw new SettingError(
      ['numbers.start', ...sides],
      `start takes a cell as ROW,COLUMN, from 0,0 to ${size.rows - 1},${size.columns - 1}, not ${quoted(text)}`,
    );
  }
  return { size, start, diamonds, lives: wholeNumber(course, 'lives', 1, 9) };
}
