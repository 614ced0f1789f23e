// The mazes to walk in, and how P is steered there.

import {
  type Cell,
  cellName,
  DIRECTIONS,
  DOWN,
  isAmong,
  isInside,
  isSameCell,
  UP,
} from '../../../games/kit/grid.ts';
import { EXITS } from '../../../games/maze/rules.ts';
import type { Terms } from '../../../games/maze/settings.ts';
import { OutOfReach, stopIn } from '../../../judging/rules/facts.ts';
import type { Field } from '../../../judging/rules/grid/edges.ts';
import { cellsWith, type Grid } from '../../../judging/rules/grid/grid-reader.ts';
import { type Effect, learnKeys } from '../../../judging/rules/grid/keys.ts';
import { lapFrom } from '../../../judging/rules/grid/routes.ts';
import { type Controls, Walker } from '../../../judging/rules/grid/walker.ts';
import { wordsIn } from '../../../judging/rules/reading.ts';
import type { MazeFacts } from './index.ts';
import { type Entrance, PLAIN_SET_UP, type SetUp, type Shown } from './set-ups.ts';

/** A maze as the program itself drew it, right or wrong. */
export interface Scene extends Field {
  readonly treasure: Cell | undefined;
  readonly barriers: readonly Cell[];
}

export interface Scenes {
  readonly main: Scene;
  /** The treasure in the middle, with each exit. */
  readonly around: readonly Scene[];
  readonly corners: readonly Scene[];
}

export interface Steering {
  readonly controls: Controls;
  /** What w, a, s and d did. */
  readonly effects: readonly Effect[];
}

export async function findScenes({ player, entrance, terms }: MazeFacts): Promise<Scenes> {
  const scenesOf = async (setUps: readonly SetUp[]): Promise<Scene[]> =>
    (await player.each(setUps, entrance.show)).flatMap((maze) => sceneIn(maze, entrance, terms));
  const [main] = await scenesOf([PLAIN_SET_UP]);
  if (!main) {
    const { moment, end } = await entrance.show(PLAIN_SET_UP);
    if (end !== 'waiting') throw stopIn(moment.play);
    throw new OutOfReach(`The maze shows no ${terms.symbols.player}, so nobody can move.`, moment);
  }
  const middle = { row: terms.size.rows >> 1, column: Math.min(terms.size.columns >> 1, 8) };
  const around = await scenesOf(EXITS.map((exit) => ({ treasure: middle, exit })));
  const corners = await scenesOf([
    { treasure: { row: 0, column: 0 }, exit: DOWN },
    { treasure: { row: 1, column: 1 }, exit: UP },
  ]);
  return { main, around, corners };
}

function sceneIn(maze: Shown, { reader }: Entrance, { symbols }: Terms): Scene[] {
  const { grid = [], end, moment } = maze;
  const [start] = cellsWith(symbols.player, grid);
  const [treasure] = cellsWith(symbols.treasure, grid);
  const barriers = grid.filter(
    ({ symbol }) => symbol !== symbols.player && symbol !== symbols.treasure,
  );
  // A treasure that is not drawn may still end the game.
  const goal = treasure ?? maze.treasure;
  const isOpen = (cell: Cell): boolean =>
    isInside(reader.layout, cell) && !isAmong([goal, ...barriers], cell);
  if (!start || end !== 'waiting' || isSameCell(start, goal)) return [];
  return [{ seed: 1, opening: moment.play.entries, start, treasure, barriers, isOpen }];
}

export async function findSteering({
  player,
  entrance,
  scenes,
  terms,
}: MazeFacts): Promise<Steering> {
  const [{ reader }, { main: scene, around }, { symbols }] = [entrance, scenes, terms];
  const piece = symbols.player;
  const lap = lapFrom(scene.start, { ...reader.layout, ways: DIRECTIONS }).map(({ key }) => key);
  const { turns } = await player.play([...scene.opening, ...lap]);
  const pages = turns.slice(scene.opening.length + 1).map((turn) => reader.read(turn));
  const placeOn = (grid: Grid | undefined): string => cellsWith(piece, grid).map(cellName).join();
  // After `scanf("%c\n", ...)`, a key is answered only when the next has come.
  const lags =
    turns[scene.opening.length + 1] === '' &&
    pages.length > 1 &&
    placeOn(pages[1]?.grids[0]) !== cellName(scene.start);
  const usualWords = new Set(
    pages.filter(({ grids }) => grids.length > 0).flatMap(({ text }) => wordsIn(text)),
  );

  const view = { reader, piece, padding: lags ? ['x'] : [] };
  const wasd = DIRECTIONS.map(({ key }) => key);
  const { keys, effects } = await learnKeys(player, view, [...around.slice(0, 1), scene], [wasd]);
  if (effects.every(({ end }) => end))
    throw stopIn((effects.find(({ key }) => key === lap[0]) as Effect).moment.play);
  return { controls: { ...view, keys, consents: [], usualWords }, effects };
}

/** Keys that are crossed are used as they are, so that the other rules can be tried. */
export function walkerOf({ player, steering: { controls, effects } }: MazeFacts): Walker {
  if (controls.keys.size > 0) return new Walker(player, controls);
  const { moment } = effects.at(-1) as Effect;
  throw new OutOfReach(`None of w, a, s and d shows ${controls.piece} one cell further.`, moment);
}
