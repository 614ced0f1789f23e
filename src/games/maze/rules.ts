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
} from '../grid.ts';
import { canReach } from '../route.ts';

export const MAZE_SIZE: GridSize = { rows: 10, columns: 20 };
/** The exits, by the numbers that the set-up gives them. */
export const EXITS: readonly Direction[] = [UP, DOWN, LEFT, RIGHT];

const TOP_LEFT: Cell = { row: 0, column: 0 };
const BOTTOM_RIGHT: Cell = { row: MAZE_SIZE.rows - 1, column: MAZE_SIZE.columns - 1 };

export interface Maze {
  readonly treasure: Cell;
  readonly barriers: readonly Cell[];
  readonly start: Cell;
}

export interface Outcome {
  readonly kind: 'stepped' | 'blocked' | 'won';
  readonly player: Cell;
}

export function buildMaze(treasure: Cell, exit: Direction): Maze {
  const barriers = DIRECTIONS.filter((side) => side !== exit)
    .map((side) => shifted(treasure, side.offset))
    .filter((cell) => isInside(MAZE_SIZE, cell));
  const start = isAmong([treasure, ...barriers], TOP_LEFT) ? BOTTOM_RIGHT : TOP_LEFT;
  return { treasure, barriers, start };
}

export function move(maze: Maze, player: Cell, direction: Direction): Outcome {
  const next = shifted(player, direction.offset);
  if (!isInside(MAZE_SIZE, next) || isAmong(maze.barriers, next))
    return { kind: 'blocked', player };
  return { kind: isSameCell(next, maze.treasure) ? 'won' : 'stepped', player: next };
}

export function canBeWon({ treasure, barriers, start }: Maze): boolean {
  return canReach(MAZE_SIZE, barriers, start, [treasure]);
}
