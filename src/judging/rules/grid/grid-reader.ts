import type { Cell } from '../../../games/kit/grid.ts';
import { numbersIn } from '../reading.ts';
import { type GridRow, type Layout, rowIn, symbolsOf } from './rows.ts';

/** A grid as the cells that are not empty. */
export type Grid = readonly Mark[];

export interface Mark extends Cell {
  readonly symbol: string;
}

export interface Page {
  readonly grids: readonly Grid[];
  /** All that is no grid. */
  readonly text: string;
}

/** A line as a row, if it can be one, and as text. */
interface Line {
  readonly row: GridRow | undefined;
  readonly text: string;
}

/** Splits a program's output into its grids and the rest. */
export class GridReader {
  readonly layout: Layout;
  private readonly plain: ReadonlySet<string>;
  /** The same few lines come thousands of times. */
  private readonly known = new Map<string, Line>();

  /** `alsoPlain` may fill a row, as a trail does. */
  constructor(layout: Layout, alsoPlain: readonly string[] = []) {
    this.layout = layout;
    this.plain = new Set([layout.empty, ...alsoPlain]);
  }

  read(output: string): Page {
    const { rows, spacing, empty } = this.layout;
    const lines = output.split('\n').map((line) => this.lineOf(line));
    // Where cells are blank, a sentence can look like a row. Only a whole grid makes it one.
    const rest = lines.map(({ text }) => text);
    const grids: Grid[] = [];
    for (let first = 0; first + (rows - 1) * spacing < lines.length; first++) {
      let count = 0;
      while (count < rows && lines[first + count * spacing]?.row) count++;
      if (count < rows) continue;
      // Above a grid of digits, a line of numbers can pass for a row too.
      const kindsIn = (row: number): number =>
        new Set(lines[first + row * spacing]?.row?.cells).size;
      if (lines[first + rows * spacing]?.row && kindsIn(0) > kindsIn(rows) + 1) continue;
      const marks: Mark[] = [];
      for (let row = 0; row < rows; row++) {
        const place = first + row * spacing;
        const read = lines[place]?.row as GridRow;
        rest[place] = read.rest;
        read.cells.forEach((symbol, column) => {
          if (symbol !== empty) marks.push({ row, column, symbol });
        });
      }
      grids.push(marks);
      first += (rows - 1) * spacing;
    }
    return { grids, text: rest.filter((line) => line.trim() !== '').join('\n') };
  }

  /** The last one, which is what a player is left looking at. */
  gridIn(output = ''): Grid | undefined {
    return this.read(output).grids.at(-1);
  }

  private lineOf(line: string): Line {
    let read = this.known.get(line);
    if (read === undefined) {
      const row = line.length < 1000 ? rowIn(symbolsOf(line), this.layout, this.plain) : undefined;
      read = { row, text: this.withoutColumnNumbers(line) };
      this.known.set(line, read);
    }
    return read;
  }

  private withoutColumnNumbers(line: string): string {
    const numbers = numbersIn(line).slice(0, this.layout.columns);
    const counts =
      numbers.length === this.layout.columns &&
      numbers.every((number, index) => number === (numbers[0] ?? 0) + index);
    return counts ? line.replace(new RegExp(`^(\\D*\\d+){${numbers.length}}`), '') : line;
  }
}

export function cellsWith(symbol: string, grid: Grid = []): Cell[] {
  return grid.filter((mark) => mark.symbol === symbol);
}
