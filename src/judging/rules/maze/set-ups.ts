import {
  type Cell,
  DIRECTIONS,
  type Direction,
  type GridSize,
  isAmong,
} from '../../../games/kit/grid.ts';
import { buildMaze, canBeWon, EXITS, TOP_LEFT } from '../../../games/maze/rules.ts';
import type { Terms } from '../../../games/maze/settings.ts';
import { CannotTell, lastMomentOf, type Moment } from '../finding.ts';
import { type Grid, GridReader } from '../grid/grid-reader.ts';
import { learnLayout } from '../grid/layout.ts';
import type { Play, Player } from '../player.ts';
import { OPENINGS } from '../reading.ts';

export interface SetUp {
  readonly treasure: Cell;
  readonly exit: Direction;
}

/** How a program takes its set-up, and draws its maze. */
export interface Entrance {
  readonly reader: GridReader;
  entriesOf(setUp: SetUp): string[];
}

/** What a program made of one set-up. */
export interface Shown extends SetUp {
  readonly grid: Grid | undefined;
  readonly end: Play['end'];
  readonly moment: Moment;
}

type Form = (row: number, column: number, exit: number) => string[];

const FORMS: readonly Form[] = [
  (row, column, exit) => [`${row}`, `${column}`, `${exit}`],
  (row, column, exit) => [`${row} ${column}`, `${exit}`],
  (row, column, exit) => [`${row},${column}`, `${exit}`],
  // After `scanf("%d\n", ...)`, nothing is printed until a key has come.
  (row, column, exit) => [`${row} ${column}`, `${exit}`, 'x'],
];

export const PLAIN_SET_UP: SetUp = {
  treasure: { row: 2, column: 3 },
  exit: DIRECTIONS[0] as Direction,
};

/** The first way that puts the treasure where it was asked for, or else the first that shows a maze. */
export async function findEntrance(player: Player, { size, symbols }: Terms): Promise<Entrance> {
  let fallback: Entrance | undefined;
  for (const opening of OPENINGS) {
    for (const form of FORMS) {
      const entriesOf = ({ treasure, exit }: SetUp): string[] => [
        ...opening,
        ...form(treasure.row, treasure.column, EXITS.indexOf(exit)),
      ];
      const play = await player.play(entriesOf(PLAIN_SET_UP));
      const isTaken = play.turns.length > play.entries.length;
      const layout = isTaken ? learnLayout(play.turns.at(-1) ?? '', size) : undefined;
      if (!layout) continue;
      const entrance = { reader: new GridReader(layout, [symbols.player]), entriesOf };
      const isEarly = entrance.reader
        .read(play.turns.at(-2) ?? '')
        .grids.some((grid) => grid.length > 1);
      if (isEarly) continue;
      const marks = entrance.reader.read(play.turns.at(-1) ?? '').grids[0] ?? [];
      if (
        isAmong(
          marks.filter(({ symbol }) => symbol === symbols.treasure),
          PLAIN_SET_UP.treasure,
        )
      )
        return entrance;
      fallback ??= entrance;
    }
  }
  if (fallback) return fallback;
  throw new CannotTell('no maze could be made out after the set-up');
}

export async function show(
  player: Player,
  { reader, entriesOf }: Entrance,
  setUp: SetUp,
): Promise<Shown> {
  const play = await player.play(entriesOf(setUp));
  const grid = reader.read(play.turns[play.entries.length] ?? '').grids[0];
  return { ...setUp, grid, end: play.end, moment: lastMomentOf(play) };
}

export function barriersOf(size: GridSize, { treasure, exit }: SetUp): readonly Cell[] {
  return buildMaze(size, treasure, exit).barriers;
}

/** The middle, each edge and each corner, and the cells next to those. The assignment covers them all. */
export function validSetUps(size: GridSize): SetUp[] {
  const spread = (count: number): number[] => [
    ...new Set([count >> 1, 2, 1, count - 2, count - 1, 0]),
  ];
  const treasures = spread(size.rows).flatMap((row) =>
    spread(size.columns).map((column) => ({ row, column })),
  );
  return treasures
    .flatMap((treasure) => EXITS.map((exit) => ({ treasure, exit })))
    .filter(({ treasure, exit }) => {
      const maze = buildMaze(size, treasure, exit);
      return canBeWon(maze) && !isAmong(maze.barriers, TOP_LEFT);
    });
}
