import type { Move, Solution } from './game.ts';
import {
  type Cell,
  cellIndex,
  DIRECTIONS,
  type Direction,
  type GridSize,
  isInside,
} from './grid.ts';

export function reachableCells(size: GridSize, obstacles: readonly Cell[], start: Cell): Cell[] {
  const isClosed = new Uint8Array(size.rows * size.columns);
  for (const cell of obstacles) isClosed[cellIndex(size, cell)] = 1;
  const reached: Cell[] = [];
  const flood = (row: number, column: number): void => {
    const cell = { row, column };
    if (!isInside(size, cell) || isClosed[cellIndex(size, cell)]) return;
    isClosed[cellIndex(size, cell)] = 1;
    reached.push(cell);
    flood(row - 1, column);
    flood(row + 1, column);
    flood(row, column - 1);
    flood(row, column + 1);
  };
  flood(start.row, start.column);
  return reached;
}

export interface Search<Place> {
  readonly start: Place;
  /** Where a step leads, or nothing if it must not be taken. */
  readonly step: (from: Place, direction: Direction) => Place | undefined;
  readonly isGoal: (place: Place) => boolean;
  /** Places with the same id are the same place. */
  readonly idOf: (place: Place) => number;
}

/** Breadth-first search for the fewest steps to a goal. */
export function shortestWin<Place>(search: Search<Place>, whyNone: string): Solution {
  const seen = new Set([search.idOf(search.start)]);
  const queue = [{ place: search.start, route: [] as Direction[] }];
  for (const { place, route } of queue) {
    if (search.isGoal(place)) return { kind: 'win', moves: route.map(asMove) };
    for (const direction of DIRECTIONS) {
      const next = search.step(place, direction);
      if (next === undefined) continue;
      const id = search.idOf(next);
      if (seen.has(id)) continue;
      seen.add(id);
      queue.push({ place: next, route: [...route, direction] });
    }
  }
  return { kind: 'no-win', reason: whyNone };
}

function asMove({ key, name }: Direction): Move {
  return { entries: [key], advice: `move ${name} (${key})` };
}
