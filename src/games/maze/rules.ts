import {
  type Cell,
  DIRECTIONS,
  type Direction,
  DOWN,
  type GridSize,
  isAmong,
  isInside,
  isSameCell,
  LEFT,
  RIGHT,
  shifted,
  UP,
} from '../kit/grid.ts';
import { canReach } from '../kit/route.ts';

/** The exits, by the numbers that the set-up gives them. */
export const EXITS: readonly Direction[] = [UP, DOWN, LEFT, RIGHT];

export const TOP_LEFT: Cell = { row: 0, column: 0 };

export interface Maze {
  readonly size: GridSize;
  readonly treasure: Cell;
  readonly barriers: readonly Cell[];
  readonly start: Cell;
}

export interface Outcome {
  readonly kind: 'stepped' | 'blocked' | 'won';
  readonly player: Cell;
}

export function buildMaze(size: GridSize, treasure: Cell, exit: Direction): Maze {
  const barriers = DIRECTIONS.filter((side) => side !== exit)
    .map((side) => shifted(treasure, side.offset))
    .filter((cell) => isInside(size, cell));
  const start = isAmong([treasure, ...barriers], TOP_LEFT)
    ? { row: size.rows - 1, column: size.columns - 1 }
    : TOP_LEFT;
  return { size, treasure, barriers, start };
}

export function move(maze: Maze, player: Cell, direction: Direction): Outcome {
  const next = shifted(player, direction.offset);
  if (!isInside(maze.size, next) || isAmong(maze.barriers, next))
    return { kind: 'blocked', player };
  return { kind: isSameCell(next, maze.treasure) ? 'won' : 'stepped', player: next };
}

export function canBeWon({ size, treasure, barriers, start }: Maze): boolean {
  return canReach(size, barriers, start, [treasure]);
}
