import { quoted } from '../../common/text.ts';
import type { BoardFormat } from '../game.ts';
import { type Course, type Setting, SettingError } from './course.ts';
import { type Cell, cellName, DIRECTIONS, type GridSize } from './grid.ts';
import { sentence } from './wording.ts';

export type Mark = readonly [cell: Cell, symbol: string];

/** The wording that every game on a grid has. */
export const GRID_WORDING: Readonly<Record<string, Setting>> = {
  blocked: sentence('You cannot move {direction}!', 'after a step that is refused', 'direction'),
  ...Object.fromEntries(DIRECTIONS.map(({ name }) => [name, sentence(name, 'as {direction}')])),
  empty: { value: '-', help: 'the symbol of an empty cell' },
  'between-cells': { value: ' ', help: 'what stands between two cells of a row' },
  'after-row': { value: ' ', help: "what follows a row's last cell" },
};

/** How a course draws its grid, and reads one back. */
export class GridStyle {
  readonly empty: string;
  private readonly size: GridSize;
  private readonly gap: string;
  private readonly end: string;
  private readonly blank: string;

  /** `pieces` names the wording's other symbols. */
  constructor({ wording }: Course, size: GridSize, pieces: readonly string[]) {
    const names = ['empty', ...pieces];
    for (const name of names) {
      const symbol = wording[name] ?? '';
      const twins = names.filter((other) => wording[other] === symbol);
      const keys = twins.map((twin) => `wording.${twin}`);
      if (!/^[^\s\p{C}]$/u.test(symbol))
        throw new SettingError(keys, `${name} takes one visible character, not ${quoted(symbol)}`);
      if (twins.length > 1)
        throw new SettingError(keys, `${twins.join(' and ')} must have different symbols`);
    }
    const [gap, end] = ['between-cells', 'after-row'].map((name) => {
      const text = wording[name] ?? '';
      if (
        text.length <= 4 &&
        !/\n/.test(text) &&
        !names.some((other) => text.includes(wording[other] ?? ''))
      )
        return text;
      throw new SettingError(
        [`wording.${name}`],
        `${name} takes up to 4 characters that are no cell's symbol, not ${quoted(text)}`,
      );
    });
    this.size = size;
    this.empty = wording.empty ?? '';
    this.gap = gap ?? '';
    this.end = `${end}\n`;
    this.blank = (
      new Array<string>(size.columns).fill(this.empty).join(this.gap) + this.end
    ).repeat(size.rows);
  }

  /** Puts symbols on the empty grid, which is far quicker than printing every cell. Later marks lie on top. */
  draw(marks: readonly Mark[]): string {
    const pitch = this.empty.length + this.gap.length;
    const rowLength = this.blank.length / this.size.rows;
    const placed = new Map(
      marks.map(([{ row, column }, symbol]) => [row * rowLength + column * pitch, symbol]),
    );
    let [grid, copied] = ['', 0];
    for (const at of [...placed.keys()].sort((one, other) => one - other)) {
      grid += this.blank.slice(copied, at) + placed.get(at);
      copied = at + this.empty.length;
    }
    return grid + this.blank.slice(copied);
  }

  /** A row may follow one of the `prompts` on its line. */
  format(piece: string, symbols: readonly string[], prompts: readonly string[]): BoardFormat {
    const literal = (text: string): string =>
      text.replace(/[^\w\s]/gu, (sign) => `\\u{${sign.codePointAt(0)?.toString(16)}}`);
    const cell = this.gap === '' ? `(?:${[this.empty, ...symbols].map(literal).join('|')})` : '\\S';
    const row = `${cell}(?:${literal(this.gap)}${cell}){1,98}`;
    const lead = `^(?:${prompts.map(literal).join('|')})*`;
    const [exact, loose] = [
      new RegExp(`${lead}${row}${literal(this.end)}$`, 'u'),
      new RegExp(`${lead}(${row})(?:${literal(this.end.trim())})?\\s*$`, 'u'),
    ];
    const cellsIn = (line: string): string[] | undefined => {
      const cells = loose.exec(line)?.[1];
      return cells === undefined
        ? undefined
        : [...cells].filter((_symbol, index) => index % (1 + [...this.gap].length) === 0);
    };
    const placesIn = (rows: readonly string[]): string =>
      rows
        .flatMap((line, row) =>
          (cellsIn(line) ?? []).flatMap((symbol, column) =>
            symbol === piece ? cellName({ row, column }) : [],
          ),
        )
        .slice(0, 3)
        .join(' and ');

    return {
      isRow: (line) => exact.test(line),
      emptied: (line) =>
        symbols.reduce((text, symbol) => text.replaceAll(symbol, () => this.empty), line),
      explain(expected, actual, differing) {
        const due = `${piece} should be on ${placesIn(expected)}`;
        if (differing === 0 && !cellsIn(actual[0] ?? ''))
          return `${due}, in a grid that should start here`;
        // With other lines in the way, we would count the program's rows wrongly.
        if (actual.length < expected.length || !actual.every(cellsIn)) return undefined;
        const found = placesIn(actual);
        return found === placesIn(expected)
          ? undefined
          : `${due}, but is ${found ? `on ${found}` : 'missing'}`;
      },
    };
  }
}
