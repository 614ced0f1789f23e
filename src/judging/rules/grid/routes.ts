import {
  type Cell,
  cellIndex,
  DIRECTIONS,
  type Direction,
  DOWN,
  type GridSize,
  isInside,
  isSameCell,
  RIGHT,
  shifted,
} from '../../../games/kit/grid.ts';
import { range } from '../reading.ts';

export type Test = (cell: Cell) => boolean;

/** A grid, and the ways in which its piece can be moved. */
export interface Terrain extends GridSize {
  readonly ways: readonly Direction[];
}

export function cellsOf({ rows, columns }: GridSize): Cell[] {
  return range(rows).flatMap((row) => range(columns).map((column) => ({ row, column })));
}

export function endOf(start: Cell, route: readonly Direction[]): Cell {
  return route.reduce((cell, { offset }) => shifted(cell, offset), start);
}

export const opposite = ({ offset: { row, column } }: Direction): Direction =>
  DIRECTIONS.find(({ offset }) => offset.row === -row && offset.column === -column) as Direction;

/** A shortest way over open cells to a goal, which need not be open. It goes `ahead` if it can. */
function routeTo(
  size: Terrain,
  start: Cell,
  isGoal: Test,
  isOpen: Test,
  ahead?: Direction,
): Direction[] | undefined {
  const directions = ahead ? [ahead, ...size.ways] : size.ways;
  const seen = new Set([cellIndex(size, start)]);
  const queue = [{ cell: start, route: [] as Direction[] }];
  for (const { cell, route } of queue) {
    for (const direction of directions) {
      const next = shifted(cell, direction.offset);
      if (!isInside(size, next) || seen.has(cellIndex(size, next))) continue;
      if (isGoal(next)) return [...route, direction];
      seen.add(cellIndex(size, next));
      if (isOpen(next)) queue.push({ cell: next, route: [...route, direction] });
    }
  }
  return undefined;
}

/** The shortest over open cells, or the shortest whose `last` step is this one. */
export function wayTo(
  size: Terrain,
  start: Cell,
  goal: Cell,
  isOpen: Test,
  last?: Direction,
): Direction[] | undefined {
  const end = last ? shifted(goal, opposite(last).offset) : goal;
  const isEnd: Test = (cell) => isSameCell(cell, end);
  if (last && !isOpen(end)) return undefined;
  return (isEnd(start) ? [] : routeTo(size, start, isEnd, isOpen))?.concat(last ?? []);
}

/** Goes on to the nearest wanted cell, until none is in reach or the tour is `most` steps long. */
export function tour(
  size: Terrain,
  start: Cell,
  isWanted: Test,
  isOpen = isWanted,
  most = Infinity,
): Direction[] {
  const route: Direction[] = [];
  const visited = new Set([cellIndex(size, start)]);
  const isDue: Test = (cell) => isWanted(cell) && !visited.has(cellIndex(size, cell));
  for (let cell = start; route.length < most; ) {
    const leg = routeTo(size, cell, isDue, isOpen, route.at(-1));
    if (!leg) break;
    route.push(...leg);
    cell = endOf(cell, leg);
    visited.add(cellIndex(size, cell));
  }
  return route;
}

/** Round four cells, from whichever corner the piece is in. With fewer ways, there and back. */
export function lapFrom(start: Cell, terrain: Terrain): Direction[] {
  const [across, along] = [RIGHT, DOWN].map((way) =>
    isAtEdge(terrain, start, way) ? opposite(way) : way,
  ) as [Direction, Direction];
  const laps = [
    [across, along, opposite(across), opposite(along)],
    ...[across, along].map((way) => [way, way, opposite(way), opposite(way)]),
  ];
  return laps.find((lap) => lap.every((way) => terrain.ways.includes(way))) ?? [];
}

export function isAtEdge(size: GridSize, cell: Cell, direction: Direction): boolean {
  return !isInside(size, shifted(cell, direction.offset));
}

export const EDGE_NAMES = { up: 'top', down: 'bottom', left: 'left', right: 'right' } as const;
