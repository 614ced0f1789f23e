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
import { OutOfReach } from '../../../judging/rules/facts.ts';
import type { Field } from '../../../judging/rules/grid/edges.ts';
import { cellsWith, type Grid } from '../../../judging/rules/grid/grid-reader.ts';
import { type Effect, learnKeys } from '../../../judging/rules/grid/keys.ts';
import { lapFrom } from '../../../judging/rules/grid/routes.ts';
import { type Controls, Walker } from '../../../judging/rules/grid/walker.ts';
import { describeStop, isWaiting } from '../../../judging/rules/play.ts';
import type { Player } from '../../../judging/rules/player.ts';
import { wordsIn } from '../../../judging/rules/reading.ts';
import { lastMomentOf } from '../../../judging/rules/ruling.ts';
import { type Entrance, PLAIN_SET_UP, type SetUp, show } from './set-ups.ts';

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

export async function findScenes(
  player: Player,
  entrance: Entrance,
  terms: Terms,
): Promise<Scenes> {
  const scenesOf = async (setUps: readonly SetUp[]): Promise<Scene[]> =>
    (await player.each(setUps, (setUp) => sceneAfter(setUp, player, entrance, terms))).flatMap(
      (scene) => scene ?? [],
    );
  const [main] = await scenesOf([PLAIN_SET_UP]);
  if (!main) {
    const { moment, end } = await show(player, entrance, PLAIN_SET_UP);
    const reason =
      end === 'waiting'
        ? `The maze shows no ${terms.symbols.player}, so nobody can move.`
        : describeStop(moment.play);
    throw new OutOfReach(reason, moment);
  }
  const middle = { row: terms.size.rows >> 1, column: Math.min(terms.size.columns >> 1, 8) };
  const around = await scenesOf(EXITS.map((exit) => ({ treasure: middle, exit })));
  const corners = await scenesOf([
    { treasure: { row: 0, column: 0 }, exit: DOWN },
    { treasure: { row: 1, column: 1 }, exit: UP },
  ]);
  return { main, around, corners };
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
  // A treasure that is not drawn may still end the game.
  const closed = [treasure ?? setUp.treasure, ...barriers];
  const isOpen = (cell: Cell): boolean =>
    isInside(entrance.reader.layout, cell) && !isAmong(closed, cell);
  const isPlayable = start && end === 'waiting' && !isSameCell(start, treasure ?? setUp.treasure);
  return isPlayable
    ? { seed: 1, opening: entrance.entriesOf(setUp), start, treasure, barriers, isOpen }
    : undefined;
}

export async function findSteering(
  player: Player,
  { reader }: Entrance,
  { main: scene, around }: Scenes,
  { symbols }: Terms,
): Promise<Steering> {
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
  const { keys, effects } = await learnKeys(
    player,
    view,
    [...around.slice(0, 1), scene],
    [DIRECTIONS.map(({ key }) => key)],
  );
  if (!effects.some(({ play }) => isWaiting(play))) {
    const { play } = effects.find(({ key }) => key === lap[0]) as Effect;
    throw new OutOfReach(describeStop(play), lastMomentOf(play));
  }
  return { controls: { ...view, keys, consents: [], usualWords }, effects };
}

/** Keys that are crossed are used as they are, so that the other rules can be tried. */
export function walkerOf(player: Player, { controls, effects }: Steering): Walker {
  if (controls.keys.size > 0) return new Walker(player, controls);
  const { play } = effects.at(-1) as Effect;
  throw new OutOfReach(
    `None of w, a, s and d shows ${controls.piece} one cell further.`,
    lastMomentOf(play),
  );
}
