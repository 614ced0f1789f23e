import { type Option, type OptionValues, wordsOf } from '../../common/options.ts';
import { quoted } from '../../common/text.ts';
import { UserError } from '../../common/user-error.ts';
import { type Cell, cellName, isAmong, isInside, isSameCell } from '../kit/grid.ts';
import { type Field, neighbours, type Terms } from './rules.ts';

export const OPTIONS: readonly Option[] = [
  {
    name: 'diamonds',
    value: 'R,C...',
    isList: true,
    help: 'set the field: the cells of the five diamonds',
  },
  {
    name: 'guards',
    value: 'R,C...',
    isList: true,
    help: 'the five guards, the n-th beside the n-th diamond',
  },
  { name: 'reveal', help: 'show diamonds as E and guards as M' },
];

/** The field that the options set, or nothing if it is left to the deal. */
export function chosenField(options: OptionValues, terms: Terms): Field | undefined {
  if (options.diamonds === undefined && options.guards === undefined) return undefined;
  if (typeof options.diamonds !== 'string' || typeof options.guards !== 'string') {
    throw new UserError(
      `--diamonds and --guards go together: give both, with ${terms.diamonds} cells each`,
    );
  }
  const cells = parseCells('--diamonds', options.diamonds, [], terms);
  const guards = parseCells('--guards', options.guards, cells, terms);

  return cells.map((cell, index) => {
    const number = index + 1;
    const guard = guards[index] as Cell;
    if (isAmong(neighbours(cell), guard)) return { number, cell, guard };
    throw new UserError(
      `--guards: guard ${number} on ${cellName(guard)} must be on one of the eight cells ` +
        `around its diamond on ${cellName(cell)}`,
    );
  });
}

function parseCells(flag: string, list: string, taken: readonly Cell[], terms: Terms): Cell[] {
  const cells = wordsOf(list).map((word) => parseCell(flag, word, terms));
  if (cells.length !== terms.diamonds) {
    throw new UserError(`${flag} takes ${terms.diamonds} cells, not ${cells.length}`);
  }
  for (const [index, cell] of cells.entries()) {
    if (isSameCell(cell, terms.start)) {
      throw new UserError(`${flag}: nothing may be on ${cellName(cell)}, where the hunter starts`);
    }
    if (isAmong([...taken, ...cells.slice(0, index)], cell)) {
      throw new UserError(`${flag}: ${cellName(cell)} is used twice; all cells must differ`);
    }
  }
  return cells;
}

function parseCell(flag: string, word: string, { size }: Terms): Cell {
  const [, row, column] = /^(\d+),(\d+)$/.exec(word) ?? [];
  const cell = { row: Number(row), column: Number(column) };
  if (isInside(size, cell)) return cell;
  throw new UserError(
    `${flag} takes cells as ROW,COLUMN, from 0,0 to ${size.rows - 1},${size.columns - 1}, not ${quoted(word)}`,
  );
}
