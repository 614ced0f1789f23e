import {
  type Cell,
  cellName,
  DIRECTIONS,
  type Direction,
  DOWN,
  type GridSize,
  isAmong,
  isInside,
  isSameCell,
  RIGHT,
  shifted,
  UP,
} from '../../../games/kit/grid.ts';
import { EXITS } from '../../../games/maze/rules.ts';
import type { Terms } from '../../../games/maze/settings.ts';
import { CannotTell } from '../finding.ts';
import { cellsWith, type Grid } from '../grid/grid-reader.ts';
import { cellsOf, endOf, isAtEdge, opposite, routeTo, type Test, tour } from '../grid/routes.ts';
import { type Controls, isOn, type Outset, type Step, Walker } from '../grid/walker.ts';
import { isMishap, type Player } from '../player.ts';
import { wordsIn } from '../reading.ts';
import { type Entrance, PLAIN_SET_UP, type SetUp, show } from './set-ups.ts';

/** A maze as the program itself drew it, right or wrong. */
export interface Scene extends Outset {
  readonly size: GridSize;
  readonly treasure: Cell | undefined;
  readonly barriers: readonly Cell[];
}

/** What a step was aimed at. */
export type Aim = 'open' | 'edge' | 'barrier' | 'treasure' | 'nothing';

export interface MazeStep extends Step {
  readonly scene: Scene;
  readonly aim: Aim;
  readonly key: string;
  /** Whether it went as the rules say. A walk stops at the first that does not. */
  readonly isRight: boolean;
}

export interface Walks {
  readonly steps: readonly MazeStep[];
  /** The first key that was found to go another way than the assignment's. */
  readonly crossed: MazeStep | undefined;
}

type Moves = readonly (Direction | string)[];
const OTHER_KEYS = [...'xWASDqQehr01?'];

/** Walks over every cell, into each edge and barrier, and onto the treasure from each side. */
export async function takeWalks(player: Player, entrance: Entrance, terms: Terms): Promise<Walks> {
  const { rows, columns } = terms.size;
  const sceneOf = (setUp: SetUp): Promise<Scene | undefined> =>
    sceneAfter(setUp, player, entrance, terms);
  const middle = { row: rows >> 1, column: Math.min(columns >> 1, 8) };
  const main = await sceneOf(PLAIN_SET_UP);
  if (!main) throw new CannotTell(`no ${terms.symbols.player} could be made out in the maze`);
  const around = (await player.each(EXITS, (exit) => sceneOf({ treasure: middle, exit }))).flatMap(
    (scene) => scene ?? [],
  );
  const corners = await player.each(
    [
      { treasure: { row: 0, column: 0 }, exit: DOWN },
      { treasure: { row: 1, column: 1 }, exit: UP },
    ],
    sceneOf,
  );

  const controls = await learnControls(player, entrance, main, terms.symbols.player);
  const lap = roundTrip(main);
  const first = await walk(new Walker(player, controls), main, lap);
  const isSound = first.length === lap.length && first.every(({ isRight }) => isRight);
  const keys = isSound ? controls.keys : await keysAsPlayed(player, controls, main);
  const walker = new Walker(player, { ...controls, keys });

  const scenes = [main, ...around, ...corners].filter((scene) => scene !== undefined);
  const errands = [
    walksIn([main], everyCellWalk),
    walksIn(scenes, winningWalk),
    walksIn([main], otherKeyWalks),
    walksIn([main], edgeWalks),
    walksIn(around, barrierWalks),
  ];
  const steps: MazeStep[] = [];
  // One at a time, so that each kind of pause is found out only once.
  for (const errand of errands) {
    for (const { scene, moves } of errand) {
      steps.push(...(await walk(walker, scene, moves)));
      // More hangs of the same kind would only use up the budget.
      if (isMishap(steps.at(-1)?.end)) break;
    }
  }
  return {
    steps,
    crossed: keys === controls.keys ? undefined : first.find(({ isRight }) => !isRight),
  };
}

function walksIn(
  scenes: readonly Scene[],
  plan: (scene: Scene) => Moves[],
): { scene: Scene; moves: Moves }[] {
  return scenes.flatMap((scene) => plan(scene).map((moves) => ({ scene, moves })));
}

async function sceneAfter(
  setUp: SetUp,
  player: Player,
  entrance: Entrance,
  { symbols }: Terms,
): Promise<Scene | undefined> {
  const { grid = [], end } = await show(player, entrance, setUp);
  const [start] = cellsWith(symbols.player, grid);
  const [treasure] = cellsWith(symbols.treasure, grid);
  const barriers = grid.filter(
    ({ symbol }) => symbol !== symbols.player && symbol !== symbols.treasure,
  );
  if (!start || end !== 'waiting') return undefined;
  return {
    seed: 1,
    opening: entrance.entriesOf(setUp),
    size: entrance.reader.layout,
    start,
    treasure,
    barriers,
  };
}

async function learnControls(
  player: Player,
  { reader }: Entrance,
  scene: Scene,
  piece: string,
): Promise<Controls> {
  const keys = new Map(DIRECTIONS.map((direction) => [direction, direction.key]));
  const lap = roundTrip(scene).map(({ key }) => key);
  const { turns } = await player.play([...scene.opening, ...lap]);
  const pages = turns.slice(scene.opening.length + 1).map((turn) => reader.read(turn));
  const placeOn = (grid: Grid | undefined): string => cellsWith(piece, grid).map(cellName).join();
  // After `scanf("%c\n", ...)`, a key is answered only when the next has come.
  const lags =
    turns[scene.opening.length + 1] === '' && placeOn(pages[1]?.grids[0]) !== cellName(scene.start);
  const usualWords = new Set(
    pages.filter(({ grids }) => grids.length > 0).flatMap(({ text }) => wordsIn(text)),
  );
  return { reader, piece, keys, padding: lags ? ['x'] : [], consents: [], usualWords };
}

/** If the keys are merely crossed, the other rules can be tried with the keys as they are. */
async function keysAsPlayed(
  player: Player,
  controls: Controls,
  scene: Scene,
): Promise<Controls['keys']> {
  const walker = new Walker(player, controls);
  const found = new Map<Direction, string>();
  const leads: string[][] = [[]];
  for (const lead of leads) {
    for (const { key } of DIRECTIONS) {
      const step = (await walker.walk(scene, [...lead, key])).at(-1);
      const direction =
        step && DIRECTIONS.find(({ offset }) => isOn(step, shifted(step.from, offset)));
      if (!direction || found.has(direction)) continue;
      found.set(direction, key);
      leads.push([key]);
    }
  }
  const isCrossed =
    new Set(found.values()).size === 4 &&
    [...found].some(([direction, key]) => direction.key !== key);
  return isCrossed ? found : controls.keys;
}

async function walk(walker: Walker, scene: Scene, moves: Moves): Promise<MazeStep[]> {
  const steps: MazeStep[] = [];
  for await (const step of walker.steps(scene, moves)) {
    const move = moves[steps.length] ?? '';
    const key = typeof move === 'string' ? move : (walker.controls.keys.get(move) ?? '');
    const aim = aimOf(step, scene);
    const isRight =
      aim === 'treasure'
        ? step.end !== undefined
        : isOn(step, aim === 'open' ? step.target : step.from);
    steps.push({ ...step, scene, aim, key, isRight });
    if (!isRight) break;
  }
  return steps;
}

function aimOf({ direction, target }: Step, { size, treasure, barriers }: Scene): Aim {
  if (!direction) return 'nothing';
  if (!isInside(size, target)) return 'edge';
  if (treasure && isSameCell(target, treasure)) return 'treasure';
  return isAmong(barriers, target) ? 'barrier' : 'open';
}

function isOpenIn({ treasure, barriers }: Scene): Test {
  return (cell) => !isAmong(treasure ? [treasure, ...barriers] : barriers, cell);
}

function routeIn(scene: Scene, goal: Cell): Direction[] | undefined {
  if (isSameCell(scene.start, goal)) return [];
  return routeTo(scene.size, scene.start, (cell) => isSameCell(cell, goal), isOpenIn(scene));
}

/** Round four cells, from whichever corner the player is in. */
function roundTrip({ size, start }: Scene): Direction[] {
  const [across, along] = [RIGHT, DOWN].map((way) =>
    isAtEdge(size, start, way) ? opposite(way) : way,
  ) as [Direction, Direction];
  return [across, along, opposite(across), opposite(along)];
}

/** Twice into each edge at its ends and its middle, and then away, which shows a hidden drift. */
function edgeWalks(scene: Scene): Moves[] {
  return DIRECTIONS.flatMap((way) => {
    const edge = cellsOf(scene.size).filter((cell) => isAtEdge(scene.size, cell, way));
    const spots = [edge[edge.length >> 1], edge[0], edge.at(-1)] as Cell[];
    return spots.flatMap((spot) => pushing(scene, spot, way));
  });
}

function barrierWalks(scene: Scene): Moves[] {
  return scene.barriers
    .slice(0, 4)
    .flatMap((barrier) =>
      DIRECTIONS.flatMap((way) => pushing(scene, shifted(barrier, opposite(way).offset), way)),
    );
}

function pushing(scene: Scene, spot: Cell, way: Direction): Moves[] {
  const isFree: Test = (cell) => isInside(scene.size, cell) && isOpenIn(scene)(cell);
  const route = isFree(spot) ? routeIn(scene, spot) : undefined;
  const away = [opposite(way), ...DIRECTIONS]
    .filter((other) => isFree(endOf(spot, [other])))
    .slice(0, 1);
  return route ? [[...route, way, way, ...away]] : [];
}

function winningWalk(scene: Scene): Moves[] {
  const route = scene.treasure && routeIn(scene, scene.treasure);
  return route ? [route] : [];
}

function everyCellWalk(scene: Scene): Moves[] {
  const { size, start } = scene;
  return [tour(size, start, isOpenIn(scene), isOpenIn(scene), 2 * size.rows * size.columns)];
}

function otherKeyWalks(scene: Scene): Moves[] {
  const lap = roundTrip(scene);
  return OTHER_KEYS.map((key) => [key, ...lap.slice(0, 2), key, ...lap.slice(2)]);
}
