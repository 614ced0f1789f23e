import type Big from 'big.js';
import { clip } from '../../common/text.ts';
import { half } from './decimal.ts';
import type { Rectangle, Span } from './geometry.ts';

const COLUMNS = 20;
const ROWS = 12;
const LABEL_WIDTH = 7;

export interface Mark {
  readonly area: Rectangle;
  readonly symbol: string;
}

/** Draws the board to a fixed size, with 0,0 at the bottom left. Later marks lie on top. */
export function drawChart(board: Rectangle, marks: readonly Mark[]): string[] {
  const cells = new Array<string>(ROWS * COLUMNS).fill('- ');
  for (const { area, symbol } of marks) {
    const [left, right] = cellsUnder(area.x, board.x, COLUMNS);
    const [bottom, top] = cellsUnder(area.y, board.y, ROWS);
    for (let row = bottom; row <= top; row++) {
      cells.fill(`${symbol} `, row * COLUMNS + left, row * COLUMNS + right + 1);
    }
  }

  const labels = new Map([
    [ROWS - 1, label(board.y.high)],
    [ROWS / 2, 'y'],
    [0, '0'],
  ]);
  const margin = label(board.y.high).length;
  const rows = Array.from({ length: ROWS }, (_, row) => {
    const symbols = cells.slice(row * COLUMNS, (row + 1) * COLUMNS).join('');
    return `${(labels.get(row) ?? '').padStart(margin)} ${symbols}`;
  });
  const scale = `${'0'.padEnd(COLUMNS - 1)}x${label(board.x.high).padStart(COLUMNS - 1)} `;
  return [...rows.reverse(), `${' '.repeat(margin)} ${scale}`];
}

/** The first and last cell whose middle the span covers, or else the one that holds its centre. */
function cellsUnder(span: Span, board: Span, count: number): [number, number] {
  const scaled = (value: Big): number => value.times(count).div(board.high).toNumber();
  const centre = Math.min(Math.floor(scaled(half(span.low.plus(span.high)))), count - 1);
  return [
    Math.min(Math.round(scaled(span.low)), centre),
    Math.max(Math.round(scaled(span.high)) - 1, centre),
  ];
}

function label(value: Big): string {
  return clip(value.toString(), LABEL_WIDTH);
}
