import { distance } from '../../../games/diamonds/rules.ts';
import { type Cell, cellName, type GridSize, isSameCell } from '../../../games/kit/grid.ts';
import { CannotTell, OutOfReach } from '../../../judging/rules/facts.ts';
import { cellsWith, GridReader } from '../../../judging/rules/grid/grid-reader.ts';
import { learnLayout } from '../../../judging/rules/grid/layout.ts';
import { hasPicture, isBlankPicture } from '../../../judging/rules/grid/pictures.ts';
import { cellsOf } from '../../../judging/rules/grid/routes.ts';
import { obstacleIn, openingsOf } from '../../../judging/rules/openings.ts';
import { isMishap, isWaiting, lastTurnOf, type Play } from '../../../judging/rules/play.ts';
import { commonest, countWhere } from '../../../judging/rules/reading.ts';
import { lastMomentOf } from '../../../judging/rules/ruling.ts';
import type { DiamondsFacts } from './index.ts';
import { type Keyboard, keyboardAfter } from './keyboard.ts';

/** How a program shows its first grid. */
export interface Sight {
  readonly opening: readonly string[];
  readonly keyboard: Keyboard;
  readonly reader: GridReader;
  readonly piece: string;
  readonly start: Cell;
  /** Some games that begin, before any move. */
  readonly games: readonly Play[];
  readonly first: Play;
  /** The first game, after each of several keys. */
  readonly fan: readonly Play[];
}

interface Glimpse extends Sight {
  readonly hasMoved: boolean;
  readonly isShownFirst: boolean;
}

const SEEDS = { toBegin: 4, tried: 12, wanted: 6 };
const MOST_THOROUGH = 8;
const ASKS_FOR_A_MOVE = /\bw\b|wasd|direction|move|y[öo]n|hareket/i;

export async function findSight({ player, terms, seeds }: DiamondsFacts): Promise<Sight> {
  const [{ size }, { all }] = [terms, seeds];
  const plays: Play[] = [];
  const look = async (first: Play, keys: keyof Keyboard): Promise<Glimpse | undefined> => {
    const keyboard = await keyboardAfter(player, first);
    const fan = await player.each(keyboard[keys], (key) =>
      player.play([...first.entries, key], first.seed),
    );
    plays.push(...fan);
    return sightFrom(first, keyboard, fan, size);
  };
  const sight = await bestGlimpse(openingsOf(player, all.slice(0, SEEDS.toBegin)), look);
  if (!sight) return sightOfAStop(plays.length > 0 ? plays : [await player.play([], all[0])], size);

  const games = await player.each(
    all.slice(0, SEEDS.tried),
    (seed) => player.play(sight.opening, seed),
    (some) => countWhere(some, isWaiting) >= SEEDS.wanted,
  );
  return { ...sight, games: games.filter(isWaiting) };
}

/** Gets past any menu, to where different keys put one symbol on different cells. */
async function bestGlimpse(
  openings: AsyncIterable<Play>,
  look: (first: Play, keys: keyof Keyboard) => Promise<Glimpse | undefined>,
): Promise<Glimpse | undefined> {
  const firsts: Play[] = [];
  const still: Glimpse[] = [];
  let unannounced: Glimpse | undefined;
  for await (const first of openings) {
    if (unannounced && first.entries.join() !== '1' && first.entries.join() !== '') break;
    firsts.push(first);
    const glimpse = await look(first, 'likeliest');
    if (!glimpse?.hasMoved) still.push(...(glimpse ? [glimpse] : []));
    // `scanf("%d")` leaves a letter unread, so a move gets past it too, with no grid before it.
    else if (first.entries.length === 0 && !glimpse.isShownFirst) unannounced = glimpse;
    else if (!unannounced || glimpse.isShownFirst) {
      // Its last answer may itself be a move, in a game that had begun with other keys.
      const before = JSON.stringify(first.entries.slice(0, -1));
      const shorter = still.find(
        ({ opening }) =>
          opening.length < first.entries.length && JSON.stringify(opening) === before,
      );
      const sooner = shorter && (await look(shorter.first, 'singles'));
      return sooner?.hasMoved ? sooner : glimpse;
    }
  }
  if (unannounced) return unannounced;

  // A pause would eat the start of a word or of an arrow's code, and Enter is never a move.
  const [bare, next] = still;
  const isPaused =
    bare?.isShownFirst === false && next?.isShownFirst && JSON.stringify(next.opening) === '[""]';
  const likely = still.slice(isPaused ? 1 : 0, MOST_THOROUGH);
  // Only where a grid is in sight is every key worth a run.
  let glimpse: Glimpse | undefined;
  for (const first of [...likely.map((each) => each.first), ...firsts.slice(0, 1)]) {
    glimpse = await look(first, 'all');
    if (glimpse?.hasMoved) return glimpse;
  }
  return likely[0] ?? glimpse;
}

/** A program that stops before any move may have drawn its first grid. */
function sightOfAStop(plays: readonly Play[], size: GridSize): Sight {
  const [first] = plays as [Play];
  const keyboard = { likeliest: [], singles: [], all: [] };
  const sight = isWaiting(first) ? undefined : sightFrom(first, keyboard, [], size);
  if (sight) return sight;
  const pictures = plays.flatMap(({ turns }) => turns.filter(hasPicture));
  const shown = plays.find((play) => hasPicture(lastTurnOf(play)));
  if (shown && pictures.every(isBlankPicture))
    throw new OutOfReach('The grid never shows the hunter.', lastMomentOf(shown));
  const doubt = 'no grid could be made out';
  if (pictures.length > 0 && isWaiting(first))
    throw new CannotTell(doubt, lastMomentOf(shown ?? first));
  throw obstacleIn(plays, ASKS_FOR_A_MOVE, doubt);
}

function sightFrom(
  first: Play,
  keyboard: Keyboard,
  fan: Play[],
  size: GridSize,
): Glimpse | undefined {
  const replies = [...new Set(fan.filter(({ end }) => !isMishap(end)).map(lastTurnOf))];
  const before = lastTurnOf(first);
  // A title or a help page may hold a picture, so the grids of play come first.
  const layouts = [...replies.slice(0, 4), before].flatMap((text) => learnLayout(text, size) ?? []);
  const likeliest = commonest(layouts.map((each) => JSON.stringify(each)));
  const layout = layouts.find((each) => JSON.stringify(each) === likeliest);
  if (!layout) return undefined;

  const reader = new GridReader(layout);

  const shown = reader.read(before).grids;
  const firstGrid = shown.at(-1);
  const grids = [firstGrid, ...replies.map((text) => reader.gridIn(text))].filter(
    (grid) => grid !== undefined,
  );
  const symbols = [...new Set(grids.flat().map(({ symbol }) => symbol))];
  // The piece is the symbol that is seen in the most places and, of equals, the rarest.
  const restlessness = (symbol: string): number =>
    new Set(grids.map((grid) => cellsWith(symbol, grid).map(cellName).join())).size -
    cellsWith(symbol, grids.flat()).length / (100 * grids.length);
  const [piece] = symbols.sort((one, other) => restlessness(other) - restlessness(one));
  if (!piece) return undefined;
  // The letters of a word such as "yes" may run on into the game, and move him.
  const hasRunOn = new Set(shown.map((grid) => `${cellsWith(piece, grid).map(cellName)}`)).size > 1;
  if (hasRunOn && first.entries.some(({ length }) => length > 1)) return undefined;

  const seen = grids.flatMap((grid) => cellsWith(piece, grid));
  const closeness = (cell: Cell): number =>
    new Set(seen.filter((other) => distance(cell, other) === 1).map(cellName)).size;
  const [amidst] = cellsOf(layout).sort((one, other) => closeness(other) - closeness(one));
  const [start = amidst as Cell] = cellsWith(piece, firstGrid);
  const trail = grids.flat().flatMap((mark) => (isSameCell(mark, start) ? mark.symbol : []));
  return {
    opening: first.entries,
    keyboard,
    reader: new GridReader(layout, trail),
    piece,
    start: { row: start.row, column: start.column },
    games: [first],
    fan,
    first,
    isShownFirst: firstGrid !== undefined,
    hasMoved: new Set(seen.map(cellName)).size > (firstGrid ? 1 : 2),
  };
}
