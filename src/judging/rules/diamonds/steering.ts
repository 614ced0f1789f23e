import { quoted } from '../../../common/text.ts';
import {
  type Cell,
  cellName,
  DIRECTIONS,
  type Direction,
  isSameCell,
  shifted,
} from '../../../games/kit/grid.ts';
import { broken, CannotTell, lastMomentOf, type Outcome } from '../finding.ts';
import { cellsWith, type GridReader } from '../grid/grid-reader.ts';
import { otherLayoutIn } from '../grid/layout.ts';
import { isAtEdge, opposite } from '../grid/routes.ts';
import type { Controls } from '../grid/walker.ts';
import type { Play, Player } from '../player.ts';
import { countWhere, wordsIn } from '../reading.ts';
import { FAMILIES } from './keys.ts';
import type { Sight } from './sight.ts';

export interface Steering {
  readonly controls: Controls;
  /** Why the hunter cannot be steered. The controls then hold only the keys that work. */
  readonly fault: Outcome | undefined;
}

/** Where one key took the hunter. */
interface Effect {
  readonly key: string;
  readonly from: Cell;
  readonly to: Cell | undefined;
  readonly play: Play;
}

/** Finds the four keys. A guard next to the start hides one, so several deals are tried. */
export async function findSteering(player: Player, sight: Sight): Promise<Steering> {
  const { opening, keyboard, reader, piece, seeds } = sight;
  const placeAfter = (play: Play, turn: number, earlier?: Cell): Cell | undefined => {
    const grid = reader.read(play.turns[turn] ?? '').grids.at(-1) ?? [];
    const cells = grid.length === 1 ? grid : cellsWith(piece, grid);
    return cells.find((cell) => !earlier || !isSameCell(cell, earlier)) ?? cells[0];
  };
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
          play,
        });
    }
  };

  let keys = keysFrom(effects);
  for (const candidates of [keyboard.likeliest, keyboard.all]) {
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
  return { controls, fault: keys.size === 4 ? undefined : faultOf(effects, reader) };
}

function directionOf({ from, to }: Effect): Direction | undefined {
  return to && DIRECTIONS.find(({ offset }) => isSameCell(shifted(from, offset), to));
}

/** Single keys and whole families come first, since a stray word may move him by one of its letters. */
function keysFrom(effects: readonly Effect[]): Map<Direction, string> {
  const keysAmong = (some: readonly Effect[]): Map<Direction, string> =>
    new Map(
      DIRECTIONS.flatMap((direction): [Direction, string][] => {
        const effect = some.find((each) => directionOf(each) === direction);
        return effect ? [[direction, effect.key]] : [];
      }),
    );
  const familiesAmong = (some: readonly Effect[]): Map<Direction, string>[] =>
    FAMILIES.map((family) => keysAmong(some.filter(({ key }) => family.includes(key))));
  const singles = effects.filter(({ key }) => key.length === 1);
  const words = effects.filter(({ key }) => key.length > 1);
  return (
    [...familiesAmong(singles), keysAmong(singles), ...familiesAmong(words)].find(
      ({ size }) => size === 4,
    ) ?? keysAmong(singles.some(directionOf) ? singles : words)
  );
}

/** A family of which most keys move him, or else the four letters that do. */
function intendedKeys(effects: readonly Effect[]): readonly string[] | undefined {
  const moving = [
    ...new Set(effects.filter(({ from, to }) => to && !isSameCell(from, to)).map(({ key }) => key)),
  ];
  // Where single keys move him, a word does so only by its letters.
  const singles = moving.filter((key) => key.length === 1);
  const telling = singles.length >= 3 ? singles : moving;
  const letters = singles.filter(
    (key) => key === key.toLowerCase() || !singles.includes(key.toLowerCase()),
  );
  return (
    FAMILIES.find((keys) => countWhere(keys, (key) => telling.includes(key)) >= 3) ??
    (letters.length === 4 ? letters : undefined)
  );
}

function faultOf(effects: readonly Effect[], reader: GridReader): Outcome {
  const keys = intendedKeys(effects);
  if (!keys) throw new CannotTell('no four keys were found that move the hunter');
  const own = effects.filter(({ key }) => keys.includes(key));
  const odd = own.find(({ key }) => !own.some((other) => other.key === key && directionOf(other)));
  if (odd && otherLayoutIn(odd.play.turns.at(-1) ?? '', reader))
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
