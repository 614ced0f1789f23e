import type { Move, Solution } from '../game.ts';
import { type Cell, cellIndex, DIRECTIONS, type Direction, type GridSize } from './grid.ts';

/** Whether each goal can be reached from the start without stepping on an obstacle. */
export function canReach(
  size: GridSize,
  obstacles: readonly Cell[],
  start: Cell,
  goals: readonly Cell[],
): boolean {
  const [OPEN, CLOSED, REACHED] = [0, 1, 2];
  const ground = new Uint8Array(size.rows * size.columns);
  for (const cell of obstacles) ground[cellIndex(size, cell)] = CLOSED;
  const { columns } = size;
  const due = [cellIndex(size, start)];
  for (let index = due.pop(); index !== undefined; index = due.pop()) {
    if (ground[index] !== OPEN) continue;
    ground[index] = REACHED;
    if (index >= columns && ground[index - columns] === OPEN) due.push(index - columns);
    if (ground[index + columns] === OPEN) due.push(index + columns);
    if (index % columns > 0 && ground[index - 1] === OPEN) due.push(index - 1);
    if ((index + 1) % columns > 0 && ground[index + 1] === OPEN) due.push(index + 1);
  }
  return goals.every((goal) => ground[cellIndex(size, goal)] === REACHED);
}

export interface Search<Place> {
  readonly start: Place;
  /** Where a step leads, or nothing if it must not be taken. */
  readonly step: (from: Place, direction: Direction) => Place | undefined;
  readonly isGoal: (place: Place) => boolean;
  /** Places with the same id are the same place. */
  readonly idOf: (place: Place) => number;
}

interface Visit<Place> {
  readonly place: Place;
  readonly direction?: Direction;
  readonly from?: Visit<Place>;
}

/** Breadth-first search for the fewest steps to a goal. */
export function shortestWin<Place>(search: Search<Place>, whyNone: string): Solution {
  const seen = new Set([search.idOf(search.start)]);
  const queue: Visit<Place>[] = [{ place: search.start }];
  for (const visit of queue) {
    if (search.isGoal(visit.place)) return { kind: 'win', moves: routeTo(visit).map(asMove) };
    for (const direction of DIRECTIONS) {
      const next = search.step(visit.place, direction);
      if (next === undefined) continue;
      const id = search.idOf(next);
      if (seen.has(id)) continue;
      seen.add(id);
      queue.push({ place: next, direction, from: visit });
    }
  }
  return { kind: 'no-win', reason: whyNone };
}

function routeTo({ direction, from }: Visit<unknown>): Direction[] {
  return direction && from ? [...routeTo(from), direction] : [];
}

function asMove({ key, name }: Direction): Move {
  return { entries: [key], advice: `move ${name} (${key})` };
}
