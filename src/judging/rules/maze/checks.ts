import {
  type Cell,
  cellName,
  type Direction,
  isAmong,
  isSameCell,
} from '../../../games/kit/grid.ts';
import { TOP_LEFT } from '../../../games/maze/rules.ts';
import type { Terms } from '../../../games/maze/settings.ts';
import { broken, held, type Outcome, undecided } from '../finding.ts';
import { cellsWith } from '../grid/grid-reader.ts';
import { EDGE_NAMES, isAtEdge } from '../grid/routes.ts';
import { isOn, resultOf } from '../grid/walker.ts';
import { describeEnd, isMishap } from '../player.ts';
import { barriersOf, type Entrance, type Shown } from './set-ups.ts';
import type { Aim, MazeStep, Walks } from './walks.ts';

export interface MazeStudy extends Terms {
  entrance(): Promise<Entrance>;
  mazes(): Promise<readonly Shown[]>;
  walks(): Promise<Walks>;
}

export async function setUp({ entrance, mazes, size, symbols }: MazeStudy): Promise<Outcome> {
  const { rows, columns, empty } = (await entrance()).reader.layout;
  const all = await mazes();
  const { moment } = all[0] as Shown;
  if (rows !== size.rows || columns !== size.columns) {
    return broken(
      `The maze has ${rows} rows and ${columns} columns: draw ${size.rows} rows of ${size.columns}.`,
      moment,
    );
  }
  if (empty !== symbols.open) return broken(`Draw open space as ${symbols.open}.`, moment);
  for (const maze of all) {
    const { grid, treasure, end } = maze;
    // Ending at once is a fault of the start or the win, and a crash beside an edge one of the barriers.
    if (!grid && (end === 'exit' || isBarrierCrash(maze, size))) continue;
    if (!grid)
      return broken(`No maze is shown for ${named(maze)}, which is a valid set-up.`, maze.moment);
    const drawn = cellsWith(symbols.treasure, grid);
    const isUnderPlayer = drawn.length === 0 && isAmong(cellsWith(symbols.player, grid), treasure);
    if (!isUnderPlayer && (drawn.length !== 1 || !isAmong(drawn, treasure))) {
      return broken(
        `${symbols.treasure} should be on ${cellName(treasure)}, but is ${whereOf(drawn)}.`,
        maze.moment,
      );
    }
  }
  return held(moment);
}

/** Around the treasure as it was drawn, even if that is the wrong cell. */
export async function barriers({ entrance, mazes, size, symbols }: MazeStudy): Promise<Outcome> {
  const { layout } = (await entrance()).reader;
  let tried: Shown | undefined;
  for (const maze of await mazes()) {
    if (isBarrierCrash(maze, size)) {
      return broken(
        `For ${named(maze)} the program ${describeEnd(maze.end)}: leave out a barrier that would lie outside.`,
        maze.moment,
      );
    }
    const [treasure] = cellsWith(symbols.treasure, maze.grid);
    if (!treasure) continue;
    const due = barriersOf(layout, { treasure, exit: maze.exit });
    const drawn = cellsWith(symbols.barrier, maze.grid);
    const isShown = (cell: Cell): boolean =>
      isAmong([...drawn, ...cellsWith(symbols.player, maze.grid)], cell);
    if (!due.every(isShown) || !drawn.every((cell) => isAmong(due, cell))) {
      return broken(
        `For ${named(maze)}, ${symbols.barrier} should be ${whereOf(due)}, but is ${whereOf(drawn)}.`,
        maze.moment,
      );
    }
    tried ??= maze;
  }
  return tried ? held(tried.moment) : undecided('the treasure must be shown first');
}

export async function start(study: MazeStudy): Promise<Outcome> {
  const { rows, columns } = (await study.entrance()).reader.layout;
  const far = { row: rows - 1, column: columns - 1 };
  const all = await study.mazes();
  const endsEarly = await earlyWin(study);
  for (const maze of all) {
    const [treasure = maze.treasure] = cellsWith(study.symbols.treasure, maze.grid);
    const due = isSameCell(treasure, TOP_LEFT) ? far : TOP_LEFT;
    const should = `With the treasure on ${cellName(treasure)}, ${study.symbols.player} should start on ${cellName(due)}`;
    if (!maze.grid && maze.end === 'exit' && !endsEarly)
      return broken(`${should}, but the game ends at once.`, maze.moment);
    const drawn = cellsWith(study.symbols.player, maze.grid);
    // With a barrier on the corner, the assignment does not say where he starts.
    if (
      !maze.grid ||
      isAmong(cellsWith(study.symbols.barrier, maze.grid), TOP_LEFT) ||
      isAmong(barriersOf(study.size, { treasure, exit: maze.exit }), TOP_LEFT)
    )
      continue;
    if (drawn.length !== 1 || !isAmong(drawn, due))
      return broken(`${should}, but is ${whereOf(drawn)}.`, maze.moment);
  }
  const corner = all.find(({ treasure, grid }) => grid && isSameCell(treasure, TOP_LEFT));
  return corner ? held(corner.moment) : undecided('no maze is shown with the treasure on 0,0');
}

export async function moves({ walks, symbols }: MazeStudy): Promise<Outcome> {
  const { steps, crossed } = await walks();
  const open = steps.filter(({ aim }) => aim === 'open');
  const wrong =
    crossed ??
    open.find((step) => !step.isRight && !isShortOfEdge(step, steps) && !isEarlyEnd(step));
  if (wrong) {
    const due = `The key ${wrong.key} should move ${symbols.player} from ${cellName(wrong.from)} to ${cellName(wrong.target)}`;
    return broken(`${due}, but ${resultOf(wrong, 'maze')}.`, wrong.moment);
  }
  const trail = open.find(
    ({ grids, from, isRight }) => isRight && isAmong(grids.at(-1) ?? [], from),
  );
  if (trail)
    return broken(
      `The cell ${cellName(trail.from)} that was left behind should be ${symbols.open} again.`,
      trail.moment,
    );
  const unseen = open.find(
    ({ grids, isRight, moment }) =>
      isRight &&
      grids.length === 0 &&
      (moment.play.turns[moment.turn] ?? '').split('\n').length < 5,
  );
  if (unseen)
    return broken(`The maze should be shown again after the key ${unseen.key}.`, unseen.moment);
  return heldIfEachWay(open, 'a step');
}

export async function edges({ walks, symbols }: MazeStudy): Promise<Outcome> {
  const { steps } = await walks();
  const short = steps.find((step) => isShortOfEdge(step, steps));
  if (short)
    return broken(
      `${symbols.player} cannot step onto ${cellName(short.target)}, which is inside: the check for the ${edgeOf(short)} edge is one off.`,
      short.moment,
    );
  return staysPut(
    steps,
    'edge',
    (step) => `At the ${edgeOf(step)} edge, the key ${step.key} should leave ${symbols.player}`,
  );
}

export async function blocked({ walks, symbols }: MazeStudy): Promise<Outcome> {
  const { steps } = await walks();
  const wiped = steps.find(
    ({ aim, grids, target, isRight }) =>
      aim === 'barrier' && isRight && grids.some((grid) => !isAmong(grid, target)),
  );
  if (wiped)
    return broken(
      `The barrier on ${cellName(wiped.target)} should stay after a step against it.`,
      wiped.moment,
    );
  return staysPut(
    steps,
    'barrier',
    (step) =>
      `With a barrier on ${cellName(step.target)}, the key ${step.key} should leave ${symbols.player}`,
  );
}

export async function otherKeys({ walks, symbols }: MazeStudy): Promise<Outcome> {
  return staysPut(
    (await walks()).steps,
    'nothing',
    ({ key }) => `The key ${key} is no move, and should leave ${symbols.player}`,
  );
}

export async function win(study: MazeStudy): Promise<Outcome> {
  const atOnce = await earlyWin(study);
  if (atOnce)
    return broken(`For ${named(atOnce)}, the game ends before the first move.`, atOnce.moment);
  const { steps } = await study.walks();
  const early = steps.find(isEarlyEnd);
  if (early)
    return broken(
      `The game ends on ${cellName(early.target)}, where there is no treasure.`,
      early.moment,
    );
  const wins = steps.filter(({ aim }) => aim === 'treasure');
  for (const { end, grids, news, moment } of wins) {
    if (!end)
      return broken('The game goes on after the treasure is reached: end it there.', moment);
    if (isMishap(end))
      return broken(`On reaching the treasure, the program ${describeEnd(end)}.`, moment);
    if (grids.length > 0)
      return broken(
        'Another maze is printed after the treasure is reached: print only the message.',
        moment,
      );
    if (news === '') return broken('Reaching the treasure should print a message.', moment);
  }
  return wins[0] ? held(wins[0].moment) : undecided('the treasure could not be reached');
}

/** A game that ends at once though the treasure is on no cell where a player could start. */
async function earlyWin({ mazes, size, symbols }: MazeStudy): Promise<Shown | undefined> {
  const all = await mazes();
  const starts = [
    TOP_LEFT,
    { row: size.rows - 1, column: size.columns - 1 },
    ...cellsWith(symbols.player, all[0]?.grid),
  ];
  return all.find(
    ({ grid, end, treasure }) => !grid && end === 'exit' && !isAmong(starts, treasure),
  );
}

function staysPut(all: readonly MazeStep[], aim: Aim, should: (step: MazeStep) => string): Outcome {
  const steps = all.filter((step) => step.aim === aim);
  const wrong = steps.find(({ isRight }) => !isRight);
  if (wrong)
    return broken(
      `${should(wrong)} on ${cellName(wrong.from)}, but ${resultOf(wrong, 'maze')}.`,
      wrong.moment,
    );
  if (aim !== 'nothing') return heldIfEachWay(steps, aim === 'edge' ? 'the edge' : 'a barrier');
  return steps[0] ? held(steps[0].moment) : undecided('no key could be tried');
}

function heldIfEachWay(steps: readonly MazeStep[], what: string): Outcome {
  const ways = new Set(steps.filter(({ isRight }) => isRight).map(({ direction }) => direction));
  return ways.size === 4
    ? held(steps[0]?.moment)
    : undecided(`${what} could not be tried in each direction`);
}

/** The key works, but not onto the last row or column. */
function isShortOfEdge(step: MazeStep, all: readonly MazeStep[]): boolean {
  const { aim, direction, scene, target, from } = step;
  if (aim !== 'open' || !isOn(step, from) || !isAtEdge(scene.size, target, direction as Direction))
    return false;
  return all.some(
    (other) => other.aim === 'open' && other.isRight && other.direction === direction,
  );
}

function isEarlyEnd({ aim, end }: MazeStep): boolean {
  return aim === 'open' && (end === 'exit' || end === 'asks');
}

function isBarrierCrash(maze: Shown, size: Terms['size']): boolean {
  return !maze.grid && isMishap(maze.end) && barriersOf(size, maze).length < 3;
}

const edgeOf = ({ direction }: MazeStep): string => EDGE_NAMES[(direction as Direction).name];
const named = ({ treasure, exit }: Shown): string =>
  `the treasure on ${cellName(treasure)} with its exit ${exit.name}`;
const whereOf = (cells: readonly Cell[]): string =>
  cells.length > 0 ? `on ${cells.slice(0, 6).map(cellName).join(' and ')}` : 'nowhere';
