import { quoted } from '../../../common/text.ts';
import { distance } from '../../../games/diamonds/rules.ts';
import {
  type Cell,
  cellName,
  DIRECTIONS,
  type Direction,
  type GridSize,
  isSameCell,
  shifted,
} from '../../../games/kit/grid.ts';
import { broken, CannotTell, lastMomentOf, type Outcome } from '../finding.ts';
import { cellsWith, type Grid, GridReader } from '../grid/grid-reader.ts';
import { learnLayout } from '../grid/layout.ts';
import { cellsOf, isAtEdge, opposite } from '../grid/routes.ts';
import type { Controls } from '../grid/walker.ts';
import type { Play, Player } from '../player.ts';
import { commonest, countWhere, OPENINGS, range, wordsIn } from '../reading.ts';
import { FAMILIES, likelyKeys } from './keys.ts';

/** How a program shows its first grid. */
export interface Sight {
  readonly opening: readonly string[];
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
}

export interface Steering {
  readonly controls: Controls;
  /** Why the hunter cannot be steered. The controls then hold only the keys that work. */
  readonly fault: Outcome | undefined;
}

const SEEDS_TRIED = 12;
const MOST_THOROUGH = 8;

/** Gets past any menu, to where different keys put one symbol on different cells. */
export async function findSight(player: Player, size: GridSize): Promise<Sight> {
  const tryOpening = async (
    opening: readonly string[],
    keysFor: (first: Play) => readonly string[],
  ): Promise<Glimpse | undefined> => {
    const first = await firstGame(player, opening);
    if (!first) return undefined;
    const fan = await player.each(keysFor(first), (key) =>
      player.play([...opening, key], first.seed),
    );
    return sightFrom(opening, first, fan, size);
  };

  const still: Glimpse[] = [];
  let sight: Glimpse | undefined;
  for (const opening of OPENINGS) {
    sight = await tryOpening(opening, () => FAMILIES[0] ?? []);
    if (sight?.hasMoved) break;
    if (sight) still.push(sight);
  }
  // Only where a grid is in sight is every key worth a run. A pause would eat a word's first letter.
  for (const opening of [...still.slice(0, MOST_THOROUGH).map((each) => each.opening), []]) {
    if (!sight?.hasMoved)
      sight = await tryOpening(opening, ({ turns }) => likelyKeys(turns.join('\n')));
  }
  if (!sight?.hasMoved) sight = still[0] ?? sight;
  if (!sight) throw new CannotTell('no grid could be made out');
  const games = await player.each(
    range(SEEDS_TRIED, 1),
    (seed) => player.play(sight.opening, seed),
    (some) => countWhere(some, isWaiting) >= 6,
  );
  return { ...sight, seeds: games.filter(isWaiting).map(({ seed }) => seed) };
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
  opening: readonly string[],
  first: Play,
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
    opening,
    reader: new GridReader(layout, trail),
    piece,
    start: { row: start.row, column: start.column },
    seeds: [first.seed],
    first,
    hasMoved: new Set(seen.map(cellName)).size > (firstGrid ? 1 : 2),
  };
}

/** Where one key took the hunter. */
interface Effect {
  readonly key: string;
  readonly from: Cell;
  readonly to: Cell | undefined;
  /** Whether it printed the usual grid, or none at all. */
  readonly isLegible: boolean;
  readonly play: Play;
}

/** Finds the four keys. A guard next to the start hides one, so several deals are tried. */
export async function findSteering(player: Player, sight: Sight): Promise<Steering> {
  const { opening, reader, piece, seeds, first } = sight;
  const placeAfter = (play: Play, turn: number, earlier?: Cell): Cell | undefined => {
    const grid = reader.read(play.turns[turn] ?? '').grids.at(-1) ?? [];
    const cells = grid.length === 1 ? grid : cellsWith(piece, grid);
    return cells.find((cell) => !earlier || !isSameCell(cell, earlier)) ?? cells[0];
  };
  const isLegible = (text: string): boolean =>
    reader.read(text).grids.length > 0 || learnLayout(text, reader.layout) === undefined;
  const effects: Effect[] = [];
  const tryKeys = async (
    keys: readonly string[],
    seed: number,
    lead: readonly string[],
  ): Promise<void> => {
    const turn = opening.length + lead.length;
    for (const play of await player.each(keys, (key) =>
      player.play([...opening, ...lead, key], seed),
    )) {
      const from = placeAfter(play, turn) ?? (lead.length === 0 ? sight.start : undefined);
      if (from)
        effects.push({
          key: play.entries.at(-1) ?? '',
          from,
          to: placeAfter(play, turn + 1, from),
          isLegible: isLegible(play.turns[turn + 1] ?? ''),
          play,
        });
    }
  };

  let keys = keysFrom(effects);
  for (const candidates of [FAMILIES[0] ?? [], likelyKeys(first.turns.join('\n'))]) {
    for (const seed of seeds.slice(0, 4)) {
      if (keys.size < 4) await tryKeys(candidates, seed, []);
      // From a start at the edge, a key shows only after a step inward.
      const inward = DIRECTIONS.filter((way) => isAtEdge(reader.layout, sight.start, way)).flatMap(
        (way) => keysFrom(effects).get(opposite(way)) ?? [],
      );
      if (keys.size < 4 && inward.length > 0) await tryKeys(candidates, seed, inward);
      keys = keysFrom(effects);
    }
  }

  const controls = {
    reader,
    piece,
    keys,
    padding: [],
    consents: [['y'], ['e'], ['1']],
    usualWords: await usualWordsOf(player, sight, keys),
  };
  return { controls, fault: keys.size === 4 ? undefined : faultOf(effects) };
}

function directionOf({ from, to }: Effect): Direction | undefined {
  return to && DIRECTIONS.find(({ offset }) => isSameCell(shifted(from, offset), to));
}

/** A whole family if there is one, since a stray word may move him by one of its letters. */
function keysFrom(effects: readonly Effect[]): Map<Direction, string> {
  const keysAmong = (some: readonly Effect[]): Map<Direction, string> =>
    new Map(
      DIRECTIONS.flatMap((direction): [Direction, string][] => {
        const effect = some.find((each) => directionOf(each) === direction);
        return effect ? [[direction, effect.key]] : [];
      }),
    );
  const families = FAMILIES.map((family) =>
    keysAmong(effects.filter(({ key }) => family.includes(key))),
  );
  const singles = effects.filter(({ key }) => key.length === 1);
  const isBySingleKeys = singles.filter(directionOf).length > 0;
  return (
    families.find(
      (keys) =>
        keys.size === 4 && (!isBySingleKeys || [...keys.values()].every((key) => key.length === 1)),
    ) ??
    keysAmong(
      isBySingleKeys && !families.some((keys) => keys.size === 4)
        ? singles
        : effects.filter(({ key }) => key.length > 1),
    )
  );
}

/** If most keys of one family move him, the family is the student's, and the odd key is at fault. */
function faultOf(effects: readonly Effect[]): Outcome {
  const moving = new Set(
    effects.filter(({ from, to }) => to && !isSameCell(from, to)).map(({ key }) => key),
  );
  const family = FAMILIES.find((keys) => countWhere(keys, (key) => moving.has(key)) >= 3);
  if (!family) throw new CannotTell('no four keys were found that move the hunter');
  const own = effects.filter(({ key }) => family.includes(key));
  const odd = own.find(({ key }) => !own.some((other) => other.key === key && directionOf(other)));
  if (odd?.isLegible === false)
    throw new CannotTell(`no grid could be read after the key ${quoted(odd.key)}`);
  if (odd) {
    const result = !odd.to
      ? 'he is not shown'
      : isSameCell(odd.from, odd.to)
        ? 'he stays there'
        : `he lands on ${cellName(odd.to)}`;
    return broken(
      `The key ${quoted(odd.key)} should move the hunter one cell from ${cellName(odd.from)}, but ${result}.`,
      lastMomentOf(odd.play),
    );
  }
  const missing = DIRECTIONS.find(
    (direction) => !own.some((each) => directionOf(each) === direction),
  );
  const twin = own.find(
    (one) =>
      directionOf(one) &&
      own.some((other) => other.key !== one.key && directionOf(other) === directionOf(one)),
  ) as Effect;
  return broken(
    `Two keys move the hunter ${directionOf(twin)?.name}, and none moves him ${missing?.name}.`,
    lastMomentOf(twin.play),
  );
}

/** The words that most deals print after a first step. */
async function usualWordsOf(
  player: Player,
  { opening, reader, seeds }: Sight,
  keys: Controls['keys'],
): Promise<Set<string>> {
  const usual = new Set<string>();
  for (const key of keys.values()) {
    const plays = await player.each(seeds, (seed) => player.play([...opening, key], seed));
    const turns = plays.map(({ turns }) => new Set(wordsIn(reader.read(turns.at(-1) ?? '').text)));
    for (const word of turns.flatMap((words) => [...words])) {
      if (countWhere(turns, (words) => words.has(word)) > 0.6 * turns.length) usual.add(word);
    }
  }
  return usual;
}
