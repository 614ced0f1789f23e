import type { GridSize } from '../../../games/kit/grid.ts';

/** Of the cells of any row or column. */
export const LEAST_EMPTY_SHARE = 0.3;

/** How one program draws its grid. */
export interface Layout extends GridSize {
  /** Where on a line the first cell is, and how far each is from the next. */
  readonly left: number;
  readonly pitch: number;
  /** How many lines each row is from the next. */
  readonly spacing: number;
  readonly empty: string;
  /** What stands between two cells. */
  readonly gap: string;
  /** The border beside every row, counted from the first cell. */
  readonly walls: readonly { readonly offset: number; readonly symbol: string }[];
  /** Of a row's usual line. */
  readonly length: number;
}

export interface GridRow {
  readonly cells: readonly string[];
  /** What else is on its line, without its number. */
  readonly rest: string;
}

/** A symbol for each column of the terminal, where an emoji takes two. */
export function symbolsOf(line: string): string[] {
  return [
    ...line.replace(
      /[\p{Emoji_Presentation}\u3000-\u9fff\uff01-\uff60]\ufe0f?|.\ufe0f/gu,
      (wide) => `${[...wide][0]} `,
    ),
  ];
}

/** A row may follow a prompt that did not end its line. `plain` are the symbols of empty cells. */
export function rowIn(
  symbols: readonly string[],
  layout: Layout,
  plain: ReadonlySet<string>,
): GridRow | undefined {
  const pushed = symbols.length - layout.length;
  const lefts = pushed > 0 ? [layout.left, layout.left + pushed] : [layout.left];
  const plainCount = ({ cells }: GridRow): number => cells.filter((cell) => plain.has(cell)).length;
  return lefts
    .flatMap((left) => rowAt(symbols, left, layout) ?? [])
    .filter((row) => plainCount(row) >= LEAST_EMPTY_SHARE * layout.columns)
    .sort((one, other) => plainCount(other) - plainCount(one))[0];
}

function rowAt(symbols: readonly string[], left: number, layout: Layout): GridRow | undefined {
  const { columns, pitch, gap, walls, empty } = layout;
  const end = left + (columns - 1) * pitch + 1;
  if (end > symbols.length) return undefined;
  const cells: string[] = [];
  // A piece may be drawn wider than an empty cell, as in `[H]`.
  let oddGaps = 0;
  for (let at = left; at < end; at += pitch) {
    cells.push(symbols[at] ?? '');
    const isOdd = at + 1 < end && symbols.slice(at + 1, at + pitch).join('') !== gap;
    if (isOdd && (symbols[at] !== empty || symbols[at + pitch] !== empty ? ++oddGaps > 4 : true))
      return undefined;
  }
  // A wide piece may cover the wall beside it, but a line that lacks both walls is a sentence.
  const missing = walls.filter(({ offset, symbol }) => symbols[left + offset] !== symbol);
  const isWalled =
    missing.length < 2 && missing.every(({ offset }) => cells.at(offset < 0 ? 0 : -1) !== empty);
  // With no gaps to go by, a longer line of dashes or a title between dashes looks much like a row.
  const isRule = pitch === 1 && empty !== ' ' && (symbols[end] === empty || cells.includes(' '));
  if (!isWalled || isRule) return undefined;
  const before = symbols.slice(0, left).join('');
  const widePiece = cells.at(-1) === empty ? 0 : pitch - 1;
  const after = symbols.slice(end).map((symbol, at) => (at < widePiece ? ' ' : symbol));
  return { cells, rest: `${/\p{L}{2}/u.test(before) ? before : ''} ${after.join('')}` };
}
