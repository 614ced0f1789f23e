import type { Keys } from '../game.ts';

export interface Cell {
  readonly row: number;
  readonly column: number;
}

export interface GridSize {
  readonly rows: number;
  readonly columns: number;
}

export interface Direction {
  readonly name: 'up' | 'down' | 'left' | 'right';
  readonly key: string;
  readonly offset: Cell;
}

export const UP: Direction = { name: 'up', key: 'w', offset: { row: -1, column: 0 } };
export const DOWN: Direction = { name: 'down', key: 's', offset: { row: 1, column: 0 } };
export const LEFT: Direction = { name: 'left', key: 'a', offset: { row: 0, column: -1 } };
export const RIGHT: Direction = { name: 'right', key: 'd', offset: { row: 0, column: 1 } };
export const DIRECTIONS: readonly Direction[] = [UP, DOWN, LEFT, RIGHT];

export function directionOfKey(key: string): Direction | undefined {
  return DIRECTIONS.find((direction) => direction.key === key);
}

export function shifted(cell: Cell, offset: Cell): Cell {
  return { row: cell.row + offset.row, column: cell.column + offset.column };
}

export function isInside(size: GridSize, { row, column }: Cell): boolean {
  return row >= 0 && row < size.rows && column >= 0 && column < size.columns;
}

export function isSameCell(one: Cell, other: Cell): boolean {
  return one.row === other.row && one.column === other.column;
}

export function isAmong(cells: readonly Cell[], cell: Cell): boolean {
  return cells.some((other) => isSameCell(other, cell));
}

export function cellName({ row, column }: Cell): string {
  return `${row},${column}`;
}

/** The cell's place in reading order. */
export function cellIndex(size: GridSize, { row, column }: Cell): number {
  return row * size.columns + column;
}

export const GRID_KEYS: Keys = {
  mode: 'keys',
  letters: 'wasd',
  named: Object.fromEntries(DIRECTIONS.map(({ name, key }) => [name, key])),
  help: 'arrows or w a s d: move',
};
