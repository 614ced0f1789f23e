import type { GridSize } from '../../../games/kit/grid.ts';
import { commonest, countWhere, range } from '../reading.ts';
import type { GridReader } from './grid-reader.ts';
import { type Layout, LEAST_EMPTY_SHARE, rowIn, symbolsOf } from './rows.ts';

const MOST_PITCH = 8;
const MOST_LINES = 150;
const LEAST_SIDE = 4;
const NEIGHBOURS = [-4, -3, -2, -1, 1, 2, 3, 4];

type Line = readonly string[];

/** A rare symbol among evenly spaced equal ones: perhaps a piece on a row of empty cells. */
interface Anchor {
  readonly line: number;
  readonly at: number;
  readonly pitch: number;
  readonly empty: string;
  readonly gap: string;
  /** The places near it that hold an empty cell. */
  readonly near: readonly number[];
}

/** Finds how a text draws its grid. Of several readings, one of the `wanted` size wins. */
export function learnLayout(text: string, wanted: GridSize): Layout | undefined {
  const lines = text
    .split('\n')
    .slice(-MOST_LINES)
    .map((line) => symbolsOf(line.slice(0, 400)));
  const layouts = anchorsIn(lines).flatMap((anchor) => layoutAround(anchor, lines, wanted) ?? []);
  const isBare = ({ empty, gap }: Layout): boolean => (empty + gap).trim() === '';
  const fits = ({ rows, columns }: Layout): boolean =>
    rows === wanted.rows && columns === wanted.columns;
  // Every other cell of a true grid is a grid too, but a narrower one.
  const score = (layout: Layout): number =>
    isBare(layout)
      ? Number(fits(layout)) - 1
      : (layout.columns - 1) * layout.pitch * layout.rows + layout.columns / 100;
  const [best] = layouts.sort((one, other) => score(other) - score(one));
  // Wide cells with no gap between them also read as more, narrow ones.
  const isSeamless = ({ gap, empty, pitch }: Layout): boolean => gap === empty.repeat(pitch - 1);
  const widthOf = ({ columns, pitch }: Layout): number => columns * pitch;
  const isWider = (layout: Layout): boolean =>
    !!best &&
    !fits(best) &&
    fits(layout) &&
    [best, layout].every(isSeamless) &&
    Math.abs(widthOf(layout) - widthOf(best)) < layout.pitch;
  return best && score(best) >= 0 ? (layouts.find(isWider) ?? best) : undefined;
}

/** How a text draws a grid that is not the program's usual one. */
export function otherLayoutIn(text: string, reader: GridReader): Layout | undefined {
  return reader.read(text).grids.length === 0 ? learnLayout(text, reader.layout) : undefined;
}

function anchorsIn(lines: readonly Line[]): Anchor[] {
  return lines.flatMap((symbols, line) =>
    symbols.flatMap((symbol, at) => {
      const count = symbol === ' ' ? Infinity : countWhere(symbols, (other) => other === symbol);
      // A piece may fill the whole of a wide cell.
      const isWide =
        count <= MOST_PITCH && range(count, at).every((each) => symbols[each] === symbol);
      const pitches = count <= 3 ? range(MOST_PITCH, 1) : isWide ? [count] : [];
      return pitches.flatMap((pitch): Anchor[] => {
        const places = NEIGHBOURS.map((step) => at + step * pitch).filter(
          (place) => symbols[place],
        );
        const empty = commonest(places.map((place) => symbols[place])) ?? symbol;
        const near = places.filter((place) => symbols[place] === empty);
        const gap = commonest(
          near
            .filter((place) => near.includes(place + pitch))
            .map((place) => gapAfter(symbols, place, pitch)),
        );
        return empty !== symbol && near.length >= 3 && gap !== undefined
          ? [{ line, at, pitch, empty, gap, near }]
          : [];
      });
    }),
  );
}

function gapAfter(symbols: Line, place: number, pitch: number): string {
  return symbols.slice(place + 1, place + pitch).join('');
}

function layoutAround(
  anchor: Anchor,
  lines: readonly Line[],
  wanted: GridSize,
): Layout | undefined {
  const { line, at, pitch, empty, gap, near } = anchor;
  const isCell = (symbols: Line, place: number): boolean =>
    symbols[place] === empty &&
    [place, place - pitch].some((each) => gapAfter(symbols, each, pitch) === gap);
  const isAlike = (symbols: Line = []): boolean =>
    2 * countWhere(near, (place) => isCell(symbols, place)) >= near.length;
  const spacing = [1, 2, 3].find(
    (step) => isAlike(lines[line + step]) || isAlike(lines[line - step]),
  );
  if (!spacing) return undefined;
  const rowsWhere = (isRow: (symbols: Line) => boolean): Line[] =>
    stretch(line, spacing, (index) => lines[index] !== undefined && isRow(lines[index])).map(
      (index) => lines[index] as Line,
    );

  const rows = rowsWhere(isAlike);
  const isUsual = (isSo: (symbols: Line) => boolean): boolean =>
    2 * countWhere(rows, isSo) > rows.length;
  if (rows.length < LEAST_SIDE || !isUsual((symbols) => symbols[at] === empty)) return undefined;
  // A program that shows the deal may fill most of a column.
  const isColumn = (place: number): boolean =>
    countWhere(rows, (symbols) => symbols[place] === empty) >= LEAST_EMPTY_SHARE * rows.length &&
    isUsual(
      (symbols) =>
        symbols[place] !== undefined &&
        gapAfter(symbols, place > at ? place - pitch : place, pitch) === gap,
    );
  const columns = withoutMargins(stretch(at, pitch, isColumn), anchor, rows, wanted.columns);
  const [left = 0, right = 0] = [columns[0], columns.at(-1)];
  if (columns.length < LEAST_SIDE || !columns.includes(at)) return undefined;

  const walls = [
    [left, -1],
    [right, 1],
  ].flatMap(([edge = 0, side = 0]) => {
    const place = range(3, 1)
      .map((step) => edge + side * step)
      .find((each) => lines[line]?.[each]?.trim());
    const symbol = lines[line]?.[place ?? -1] ?? '';
    const isWall =
      place !== undefined &&
      !/[\p{L}\d]/u.test(symbol) &&
      countWhere(rows, (row) => row[place] === symbol) >= Math.min(rows.length - 2, wanted.rows);
    return isWall ? [{ offset: place - left, symbol }] : [];
  });
  const length = commonest(rows.map((symbols) => symbols.length)) ?? 0;
  const style = { left, pitch, spacing, empty, gap, walls, length };
  const layout = { ...style, rows: 0, columns: columns.length };
  const isRow = (symbols: Line = []): boolean => !!rowIn(symbols, layout, new Set([empty]));
  if (!isRow(lines[line])) return undefined;
  const count = rowsWhere(isRow).length;
  // Two grids may follow each other with nothing in between.
  return { ...layout, rows: count === 2 * wanted.rows ? wanted.rows : count };
}

/** The places around `middle`, `step` apart, for as long as they pass. */
function stretch(middle: number, step: number, passes: (place: number) => boolean): number[] {
  let [first, last] = [middle, middle];
  while (first - step >= 0 && passes(first - step)) first -= step;
  while (passes(last + step)) last += step;
  return range((last - first) / step + 1).map((index) => first + index * step);
}

/** Where cells are blank, so is the margin. A true cell has its gap's line on both sides. */
function withoutMargins(
  columns: number[],
  { empty, gap, pitch }: Anchor,
  rows: readonly Line[],
  wanted: number,
): number[] {
  if (empty !== ' ' || columns.length <= wanted) return columns;
  const [ahead, behind] = [gap.search(/\S/) + 1, pitch - gap.trimEnd().length];
  const isWalled = (place: number): boolean =>
    rows.every(
      (symbols) => symbols[place + ahead]?.trim() && /[^\s\d]/.test(symbols[place - behind] ?? ''),
    );
  const isInner = (index: number): boolean => index > 0 && index < columns.length - 1;
  const walled = columns.filter((place, index) => !gap.trim() || isInner(index) || isWalled(place));
  return walled.length === wanted ? walled : columns;
}
