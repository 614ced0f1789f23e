import { isDeepStrictEqual } from 'node:util';
import { distance } from '../../../games/diamonds/rules.ts';
import { type Cell, cellName, type GridSize, isSameCell } from '../../../games/kit/grid.ts';
import { CannotTell } from '../finding.ts';
import { cellsWith, type Grid, GridReader } from '../grid/grid-reader.ts';
import { learnLayout } from '../grid/layout.ts';
import { cellsOf } from '../grid/routes.ts';
import type { Play, Player } from '../player.ts';
import { commonest, countWhere, OPENINGS, range } from '../reading.ts';
import { type Keyboard, keyboardAfter } from './keys.ts';

/** How a program shows its first grid. */
export interface Sight {
  readonly opening: readonly string[];
  readonly keyboard: Keyboard;
  readonly reader: GridReader;
  readonly piece: string;
  readonly start: Cell;
  /** Seeds whose games begin. */
  readonly seeds: readonly number[];
  /** The first of those games, before any move. */
  readonly first: Play;
}

interface Glimpse extends Sight {
  readonly hasMoved: boolean;
  readonly isShownFirst: boolean;
}

const SEEDS_TRIED = 12;
const MOST_THOROUGH = 8;

export async function findSight(player: Player, size: GridSize): Promise<Sight> {
  const sight = await bestGlimpse(player, size);
  if (!sight) throw new CannotTell('no grid could be made out');
  const games = await player.each(
    range(SEEDS_TRIED, 1),
    (seed) => player.play(sight.opening, seed),
    (some) => countWhere(some, isWaiting) >= 6,
  );
  return { ...sight, seeds: games.filter(isWaiting).map(({ seed }) => seed) };
}

/** Gets past any menu, to where different keys put one symbol on different cells. */
async function bestGlimpse(player: Player, size: GridSize): Promise<Glimpse | undefined> {
  const tryOpening = async (
    opening: readonly string[],
    keys: keyof Keyboard,
  ): Promise<Glimpse | undefined> => {
    const first = await firstGame(player, opening);
    if (!first) return undefined;
    const keyboard = await keyboardAfter(player, first);
    const fan = await player.each(keyboard[keys], (key) =>
      player.play([...opening, key], first.seed),
    );
    return sightFrom(first, keyboard, fan, size);
  };

  const still: Glimpse[] = [];
  for (const opening of OPENINGS) {
    const glimpse = await tryOpening(opening, 'likeliest');
    if (glimpse?.hasMoved) {
      // Its last answer may itself be a move, in a game that had begun with other keys.
      const shorter = still.find((each) => isDeepStrictEqual(each.opening, opening.slice(0, -1)));
      const sooner = shorter && (await tryOpening(shorter.opening, 'singles'));
      return sooner?.hasMoved ? sooner : glimpse;
    }
    if (glimpse) still.push(glimpse);
  }

  // A pause would eat the start of a word or of an arrow's code, and Enter is never a move.
  const [bare, next] = still;
  const isPaused =
    bare?.isShownFirst === false && next?.isShownFirst && isDeepStrictEqual(next.opening, ['']);
  const likely = still.slice(isPaused ? 1 : 0, MOST_THOROUGH);
  // Only where a grid is in sight is every key worth a run.
  let glimpse: Glimpse | undefined;
  for (const opening of [...likely.map((each) => each.opening), []]) {
    glimpse = await tryOpening(opening, 'all');
    if (glimpse?.hasMoved) return glimpse;
  }
  return likely[0] ?? glimpse;
}

const isWaiting = ({ end }: Play): boolean => end === 'waiting';

async function firstGame(player: Player, opening: readonly string[]): Promise<Play | undefined> {
  for (const seed of range(4, 1)) {
    const play = await player.play(opening, seed);
    if (isWaiting(play)) return play;
  }
  return undefined;
}

function sightFrom(
  first: Play,
  keyboard: Keyboard,
  fan: readonly Play[],
  size: GridSize,
): Glimpse | undefined {
  const replies = [...new Set(fan.filter(isWaiting).map(({ turns }) => turns.at(-1) ?? ''))];
  const before = first.turns.at(-1) ?? '';
  // A title or a help page may hold a picture, so the grids of play come first.
  const layouts = [...replies.slice(0, 4), before].flatMap((text) => learnLayout(text, size) ?? []);
  const likeliest = commonest(layouts.map((each) => JSON.stringify(each)));
  const layout = layouts.find((each) => JSON.stringify(each) === likeliest);
  if (!layout) return undefined;

  const gridIn = (text: string): Grid | undefined => new GridReader(layout).read(text).grids.at(-1);
  const firstGrid = gridIn(before);
  const grids = [firstGrid, ...replies.map(gridIn)].filter((grid) => grid !== undefined);
  const symbols = [...new Set(grids.flat().map(({ symbol }) => symbol))];
  const placesOf = (symbol: string): string[] => [
    ...new Set(grids.map((grid) => cellsWith(symbol, grid).map(cellName).join())),
  ];
  const rarity = (symbol: string): number =>
    cellsWith(symbol, grids.flat()).length / (100 * grids.length);
  const [piece] = symbols.sort(
    (one, other) => placesOf(other).length - rarity(other) - placesOf(one).length + rarity(one),
  );
  if (!piece) return undefined;

  const seen = grids.flatMap((grid) => cellsWith(piece, grid));
  const closeness = (cell: Cell): number =>
    new Set(seen.filter((other) => distance(cell, other) === 1).map(cellName)).size;
  const [
    start = cellsOf(layout).sort((one, other) => closeness(other) - closeness(one))[0] as Cell,
  ] = cellsWith(piece, firstGrid);
  const trail = grids
    .flat()
    .filter((mark) => isSameCell(mark, start))
    .map(({ symbol }) => symbol);
  return {
    opening: first.entries,
    keyboard,
    reader: new GridReader(layout, trail),
    piece,
    start: { row: start.row, column: start.column },
    seeds: [first.seed],
    first,
    isShownFirst: firstGrid !== undefined,
    hasMoved: new Set(seen.map(cellName)).size > (firstGrid ? 1 : 2),
  };
}
