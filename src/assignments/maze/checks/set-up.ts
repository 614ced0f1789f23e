// What the first maze shows.
import { type Cell, cellName, isAmong, isInside, isSameCell } from '../../../games/kit/grid.ts';
import { TOP_LEFT } from '../../../games/maze/rules.ts';
import type { Terms } from '../../../games/maze/settings.ts';
import { cellsWith } from '../../../judging/rules/grid/grid-reader.ts';
import { describeEnd, isMishap } from '../../../judging/rules/play.ts';
import { broken, held, outOfReach, type Ruling, undecided } from '../../../judging/rules/ruling.ts';
import type { MazeFacts } from '../studies/index.ts';
import { barriersOf, type Shown } from '../studies/set-ups.ts';

export function setUp({ entrance, mazes, terms: { size, symbols } }: MazeFacts): Ruling {
  const { rows, columns, empty } = entrance.reader.layout;
  const { moment } = mazes[0] as Shown;
  if (rows !== size.rows || columns !== size.columns)
    return broken(
      `The maze has ${rows} rows and ${columns} columns: draw ${size.rows} rows of ${size.columns}.`,
      moment,
    );
  if (empty !== symbols.open) return broken(`Draw open space as ${symbols.open}.`, moment);
  for (const maze of mazes) {
    const { grid, treasure, end } = maze;
    // Ending at once is a fault of the start or the win, and a crash beside an edge one of the barriers.
    if (!grid && (end === 'exit' || isBarrierCrash(maze, size))) continue;
    if (!grid)
      return broken(`No maze is shown for ${named(maze)}, which is a valid set-up.`, maze.moment);
    const drawn = cellsWith(symbols.treasure, grid);
    const isUnderPlayer = drawn.length === 0 && isAmong(cellsWith(symbols.player, grid), treasure);
    if (!isUnderPlayer && (drawn.length !== 1 || !isAmong(drawn, treasure)))
      return broken(
        `${symbols.treasure} should be on ${cellName(treasure)}, but is ${whereOf(drawn)}.`,
        maze.moment,
      );
  }
  return held(moment);
}

/** Around the treasure as it was drawn, even if that is the wrong cell. */
export function barriers({ entrance, mazes, terms: { size, symbols } }: MazeFacts): Ruling {
  const { layout } = entrance.reader;
  let tried: Shown | undefined;
  for (const maze of mazes) {
    if (isBarrierCrash(maze, size))
      return broken(
        `For ${named(maze)} the program ${describeEnd(maze.end)}: leave out a barrier that would lie outside.`,
        maze.moment,
      );
    const [treasure] = cellsWith(symbols.treasure, maze.grid);
    if (!treasure) continue;
    const due = barriersOf(layout, { treasure, exit: maze.exit });
    const drawn = cellsWith(symbols.barrier, maze.grid);
    const isShown = (cell: Cell): boolean =>
      isAmong([...drawn, ...cellsWith(symbols.player, maze.grid)], cell);
    if (!due.every(isShown) || !drawn.every((cell) => isAmong(due, cell)))
      return broken(
        `For ${named(maze)}, ${symbols.barrier} should be ${whereOf(due)}, but is ${whereOf(drawn)}.`,
        maze.moment,
      );
    tried ??= maze;
  }
  return tried
    ? held(tried.moment)
    : outOfReach('No treasure is ever shown.', (mazes[0] as Shown).moment);
}

export function start({ entrance, mazes, terms }: MazeFacts): Ruling {
  const { rows, columns } = entrance.reader.layout;
  const far = { row: rows - 1, column: columns - 1 };
  const endsEarly = earlyWin(mazes, terms);
  for (const maze of mazes) {
    const [treasure = maze.treasure] = cellsWith(terms.symbols.treasure, maze.grid);
    const due = isSameCell(treasure, TOP_LEFT) ? far : TOP_LEFT;
    const should = `With the treasure on ${cellName(treasure)}, ${terms.symbols.player} should start on ${cellName(due)}`;
    if (!maze.grid && maze.end === 'exit' && !endsEarly)
      return broken(`${should}, but the game ends at once.`, maze.moment);
    const drawn = cellsWith(terms.symbols.player, maze.grid);
    // With a barrier on the corner, the assignment does not say where he starts.
    const barred = [
      ...cellsWith(terms.symbols.barrier, maze.grid),
      ...barriersOf(terms.size, { ...maze, treasure }),
    ];
    if (!maze.grid || isAmong(barred, TOP_LEFT)) continue;
    // A maze of the wrong size is charged to `set-up`, so either far corner will do.
    const allowed =
      due === far ? [far, { row: terms.size.rows - 1, column: terms.size.columns - 1 }] : [due];
    const isOutOfSight =
      drawn.length === 0 && !allowed.every((cell) => isInside(entrance.reader.layout, cell));
    if (!isOutOfSight && (drawn.length !== 1 || !allowed.some((cell) => isAmong(drawn, cell))))
      return broken(`${should}, but is ${whereOf(drawn)}.`, maze.moment);
  }
  const corner = mazes.find(({ treasure, grid }) => grid && isSameCell(treasure, TOP_LEFT));
  const refused = mazes.find(({ treasure }) => isSameCell(treasure, TOP_LEFT));
  if (corner || !refused)
    return corner ? held(corner.moment) : undecided('the treasure cannot be on 0,0');
  return outOfReach('No maze is shown with the treasure on 0,0.', refused.moment);
}

/** A game that ends at once though the treasure is on no cell where a player could start. */
export function earlyWin(mazes: readonly Shown[], { size, symbols }: Terms): Shown | undefined {
  const starts = [
    TOP_LEFT,
    { row: size.rows - 1, column: size.columns - 1 },
    ...cellsWith(symbols.player, mazes[0]?.grid),
  ];
  return mazes.find(
    ({ grid, end, treasure }) => !grid && end === 'exit' && !isAmong(starts, treasure),
  );
}

function isBarrierCrash(maze: Shown, size: Terms['size']): boolean {
  return !maze.grid && isMishap(maze.end) && barriersOf(size, maze).length < 3;
}

export const named = ({ treasure, exit }: Shown): string =>
  `the treasure on ${cellName(treasure)} with its exit ${exit.name}`;
const whereOf = (cells: readonly Cell[]): string =>
  cells.length > 0 ? `on ${cells.slice(0, 6).map(cellName).join(' and ')}` : 'nowhere';
