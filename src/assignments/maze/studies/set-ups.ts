import { type Cell, type Direction, type GridSize, isAmong, UP } from '../../../games/kit/grid.ts';
import { buildMaze, canBeWon, EXITS, TOP_LEFT } from '../../../games/maze/rules.ts';
import type { Terms } from '../../../games/maze/settings.ts';
import { CannotTell, OutOfReach, unlessObstacle } from '../../../judging/rules/facts.ts';
import { cellsWith, type Grid, GridReader } from '../../../judging/rules/grid/grid-reader.ts';
import { learnLayout } from '../../../judging/rules/grid/layout.ts';
import { hasPicture, isBlankPicture } from '../../../judging/rules/grid/pictures.ts';
import { obstacleIn, openingsOf } from '../../../judging/rules/openings.ts';
import { isMishap, isWaiting, type Play } from '../../../judging/rules/play.ts';
import type { Player } from '../../../judging/rules/player.ts';
import { countWhere } from '../../../judging/rules/reading.ts';
import { lastMomentOf, type Moment } from '../../../judging/rules/ruling.ts';
import type { MazeFacts } from './index.ts';

export interface SetUp {
  readonly treasure: Cell;
  readonly exit: Direction;
}

/** How a program takes its set-up, and draws its maze. */
export interface Entrance {
  readonly reader: GridReader;
  /** What is typed for each of the four exits. */
  readonly exitNames: readonly string[];
  show(setUp: SetUp): Promise<Shown>;
}

/** What a program made of one set-up. */
export interface Shown extends SetUp {
  readonly grid: Grid | undefined;
  readonly end: Play['end'];
  readonly moment: Moment;
}

type Form = (row: number, column: number, exit: string) => string[];

const FORMS: readonly Form[] = [
  (row, column, exit) => [`${row}`, `${column}`, exit],
  (row, column, exit) => [`${row} ${column}`, exit],
  (row, column, exit) => [`${row},${column}`, exit],
  // After `scanf("%d\n", ...)`, nothing is printed until a key has come.
  (row, column, exit) => [`${row} ${column}`, exit, 'x'],
];

export const PLAIN_SET_UP: SetUp = { treasure: { row: 2, column: 3 }, exit: UP };

const ASKS_FOR_THE_TREASURE = /\b(row|col)|treasure|coordinate/i;
const MOST_MISHAPS = 8;
const SET_UPS_IF_IT_HANGS = 24;

export const EXIT_NUMBERS = [...'0123'];
const OTHER_EXIT_NAMES = [
  ...'1234 udlr UDLR wsad WSAD nswe NSWE'.split(' ').map((names) => [...names]),
  ...['up down left right', 'north south west east'].map((names) => names.split(' ')),
];

/** The exits are 0 to 3, unless the program offers four other names, and each opens a side of its own. */
export async function findEntrance({ player, terms }: MazeFacts): Promise<Entrance> {
  const { turns } = await player.play(['', '2', '3']);
  const offered = new Set(turns.join(' ').match(/\p{L}+|\d+/gu));
  for (const names of OTHER_EXIT_NAMES.filter((each) => each.every((name) => offered.has(name)))) {
    const entrance = await entranceWith(names, player, terms).catch(unlessObstacle);
    if (!entrance) continue;
    const sides = await player.each(EXITS, async (exit) => {
      const { grid } = await entrance.show({ ...PLAIN_SET_UP, exit });
      const drawn = cellsWith(terms.symbols.barrier, grid);
      return EXITS.findIndex((side) => {
        const due = barriersOf(terms.size, { ...PLAIN_SET_UP, exit: side });
        return due.length === drawn.length && due.every((cell) => isAmong(drawn, cell));
      });
    });
    const inOrder = EXITS.flatMap((_exit, side) => names[sides.indexOf(side)] ?? []);
    if (inOrder.length === EXITS.length) return entranceWith(inOrder, player, terms);
  }
  return entranceWith(EXIT_NUMBERS, player, terms);
}

/** The first way that puts the treasure where it was asked for, or else the first that shows a maze. */
async function entranceWith(
  exitNames: readonly string[],
  player: Player,
  { size, symbols }: Terms,
): Promise<Entrance> {
  const plays: Play[] = [];
  let fallback: Entrance | undefined;
  for await (const opening of openingsOf(player)) {
    for (const form of FORMS) {
      const entriesOf = ({ treasure, exit }: SetUp): string[] => [
        ...opening.entries,
        ...form(treasure.row, treasure.column, exitNames[EXITS.indexOf(exit)] ?? ''),
      ];
      const play = await player.play(entriesOf(PLAIN_SET_UP));
      plays.push(play);
      const isTaken = play.turns.length > play.entries.length;
      const layout = isTaken ? learnLayout(startOf(play.turns.at(-1)), size) : undefined;
      if (!layout) continue;
      const reader = new GridReader(layout, [symbols.player]);
      const [earlier, [marks] = []] = [-2, -1].map(
        (turn) => reader.read(startOf(play.turns.at(turn))).grids,
      );
      if (earlier?.some((grid) => grid.length > 1)) continue;
      const show = async (setUp: SetUp): Promise<Shown> => {
        const shown = await player.play(entriesOf(setUp));
        const [grid] = reader.read(startOf(shown.turns[shown.entries.length])).grids;
        return { ...setUp, grid, end: shown.end, moment: lastMomentOf(shown) };
      };
      const entrance = { reader, exitNames, show };
      if (isAmong(cellsWith(symbols.treasure, marks), PLAIN_SET_UP.treasure)) return entrance;
      fallback ??= entrance;
    }
    if (countWhere(plays, ({ end }) => isMishap(end)) >= MOST_MISHAPS) break;
  }
  if (fallback) return fallback;
  throw whyNoMaze(plays.length > 0 ? plays : [await player.play([])]);
}

/** Of a reply, which may go on without end. */
function startOf(text = ''): string {
  return text.split('\n', 100).join('\n');
}

function whyNoMaze(plays: readonly Play[]): Error {
  const [first] = plays as [Play];
  const doubt = 'no maze could be made out after the set-up';
  const pictured = plays.filter(({ turns }) => turns.some(hasPicture));
  if (isBlankPicture(first.turns.at(-1) ?? '') && first.turns.length > 1)
    return new OutOfReach(
      'The maze is empty: it shows no treasure and no player.',
      lastMomentOf(first),
    );
  if (pictured.length > 0 && !isMishap(first.end))
    return new CannotTell(doubt, lastMomentOf(pictured[0] as Play));
  const isSetUp = ASKS_FOR_THE_TREASURE.test(first.turns[0] ?? '');
  if (isSetUp && isWaiting(first))
    return new OutOfReach('No maze is shown after the set-up.', lastMomentOf(first));
  return obstacleIn(isSetUp ? [first] : plays, ASKS_FOR_THE_TREASURE, doubt);
}

export async function showEach({ player, entrance, terms }: MazeFacts): Promise<Shown[]> {
  const all = validSetUps(terms.size);
  const hangs = (await entrance.show(PLAIN_SET_UP)).end === 'hang';
  const every = hangs ? Math.ceil(all.length / SET_UPS_IF_IT_HANGS) : 1;
  const chosen = all.filter((_setUp, index) => (all.length - 1 - index) % every === 0);
  return player.each(chosen, entrance.show);
}

export function barriersOf(size: GridSize, { treasure, exit }: SetUp): readonly Cell[] {
  return buildMaze(size, treasure, exit).barriers;
}

/** The middle, each edge and each corner, and the cells next to those. The assignment covers them all. */
function validSetUps(size: GridSize): SetUp[] {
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
