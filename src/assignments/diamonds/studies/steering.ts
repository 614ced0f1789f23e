import { latin1toString } from '@exodus/bytes/single-byte.js';
import leven from 'leven';
import { DRAW_MARK } from '../../../execution/program.ts';
import { cellName, DIRECTIONS, isSameCell } from '../../../games/kit/grid.ts';
import { CannotTell, OutOfReach, stopIn } from '../../../judging/rules/facts.ts';
import {
  directionOf,
  type Effect,
  type Keys,
  keysAmong,
  learnKeys,
} from '../../../judging/rules/grid/keys.ts';
import { hasPicture } from '../../../judging/rules/grid/pictures.ts';
import { type Controls, Walker } from '../../../judging/rules/grid/walker.ts';
import { entryName, isWaiting, lastTurnOf, type Play } from '../../../judging/rules/play.ts';
import type { Player } from '../../../judging/rules/player.ts';
import { countWhere, wordsIn } from '../../../judging/rules/reading.ts';
import { lastMomentOf } from '../../../judging/rules/ruling.ts';
import type { DiamondsFacts } from './index.ts';
import { FAMILIES, PC_ARROWS } from './keyboard.ts';
import type { Sight } from './sight.ts';

export interface Steering {
  readonly controls: Controls;
  /** What the four keys did that the program seems to mean. */
  readonly effects: readonly Effect[];
  /** The plays of every key that was tried. */
  readonly tried: readonly Play[];
}

const DEALS_TRIED = 4;
const USUAL_SHARE = 0.6;

export async function findSteering({ player, sight }: DiamondsFacts): Promise<Steering> {
  const { opening, keyboard, reader, piece, games, start } = sight;
  if (!isWaiting(sight.first)) throw stopIn(sight.first);
  const view = { reader, piece, padding: [] };
  const outsets = games.slice(0, DEALS_TRIED).map(({ seed }) => ({ seed, opening, start }));
  const stops = sight.fan.every((play) => !isWaiting(play) && play.end !== 'exit');
  const candidates = stops ? [keyboard.likeliest] : [keyboard.likeliest, keyboard.all];
  const { keys: found, effects } = await learnKeys(player, view, outsets, candidates, keysFrom);
  await refuseStub(player, sight, effects);
  const meant = found.size === 4 ? [...found.values()] : meantKeys(effects, sight);
  const own = effects.filter(({ key }) => meant.includes(key));
  const keys = found.size === 4 ? found : keysAmong(own);
  const usualWords = await usualWordsOf(player, sight, keys);
  const controls = { ...view, keys, consents: [['y'], ['e'], ['1']], usualWords };
  return { controls, effects: own, tried: effects.map(({ moment }) => moment.play) };
}

export function walkerOf({ player, steering: { controls, effects } }: DiamondsFacts): Walker {
  const steps = effects.filter(directionOf);
  const { moment, key, from } = steps[0] ?? (effects[0] as Effect);
  if ((steps.length > 0 ? steps : effects).every(({ end }) => end)) throw stopIn(moment.play);
  if (controls.keys.size > 0) return new Walker(player, controls);
  if (effects.every(({ at }) => !at))
    throw new CannotTell(
      'without a grid after each step, the judge cannot follow the hunter',
      moment,
    );
  throw new OutOfReach(
    `Neither ${entryName(key)} nor any other key shows the hunter one cell from ${cellName(from)}.`,
    moment,
  );
}

/** One that draws no number, and answers every key alike, has no game behind keys that the judge lacks. */
async function refuseStub(player: Player, { first }: Sight, effects: Effect[]): Promise<void> {
  const plays = effects.flatMap(({ key, moment }) => (key.length === 1 ? moment.play : []));
  const [play, ...others] = plays.filter(({ seed }) => seed === first.seed);
  if (!play || hasPicture(lastTurnOf(play))) return;
  const isAlike = (other: Play): boolean =>
    isWaiting(other) && leven(lastTurnOf(play), lastTurnOf(other), { maxDistance: 2 }) < 2;
  if (![play, ...others].every(isAlike)) return;
  const { stdout } = await player.runWith(play.entries, play.seed, { mostDraws: 1 });
  if (latin1toString(stdout).includes(DRAW_MARK)) return;
  throw new OutOfReach(
    'Nothing is dealt, and no key moves the hunter: each gets this same answer.',
    lastMomentOf(play),
  );
}

/** Single keys and whole families come first, since a stray word may move him by one of its letters. */
function keysFrom(effects: readonly Effect[]): Keys {
  const familiesAmong = (some: readonly Effect[]): Keys[] =>
    FAMILIES.map((family) => keysAmong(some.filter(({ key }) => family.includes(key))));
  const singles = effects.filter(({ key }) => key.length === 1);
  const words = effects.filter(({ key }) => key.length > 1);
  // A program for arrow keys also takes their codes' last letters by themselves.
  const arrows = keysAmong(words.filter(({ key }) => PC_ARROWS.includes(key)));
  const sets = [...familiesAmong(singles), arrows, keysAmong(singles), ...familiesAmong(words)];
  const whole = sets.find(({ size }) => size === 4);
  return whole ?? keysAmong(singles.some(directionOf) ? singles : words);
}

/** The family of which most keys move him, or the letters that do, or else those that the program names. */
function meantKeys(effects: readonly Effect[], { first, keyboard }: Sight): readonly string[] {
  const moved = effects.filter(({ from, at }) => at && !isSameCell(from, at));
  const moving = [...new Set(moved.map(({ key }) => key))];
  // Where single keys move him, a word does so only by its letters.
  const singles = moving.filter((key) => key.length === 1);
  const telling = singles.length >= 3 ? singles : moving;
  const letters = singles.filter(
    (key) => key === key.toLowerCase() || !singles.includes(key.toLowerCase()),
  );
  const text = first.turns.join('\n');
  const isNamed = (keys: readonly string[]): boolean =>
    keys.every((key) => new RegExp(`(?<![\\p{L}\\d])${key}(?![\\p{L}\\d.])|wasd`, 'iu').test(text));
  const tried = FAMILIES.filter((keys) =>
    keys.every((key) => /^\w+$/.test(key) && effects.some((each) => each.key === key)),
  );
  const keys =
    FAMILIES.find((family) => countWhere(family, (key) => telling.includes(key)) >= 3) ??
    (letters.length === DIRECTIONS.length ? letters : undefined) ??
    tried.find(
      (family) =>
        isNamed(family) && (moving.length === 0 || family.some((key) => moving.includes(key))),
    ) ??
    (effects.every(({ end }) => end) ? keyboard.likeliest : undefined);
  if (!keys) throw new CannotTell('no four keys were found that move the hunter');
  return keys;
}

/** The words that most deals print after a first step. */
async function usualWordsOf(player: Player, sight: Sight, keys: Keys): Promise<Set<string>> {
  const usual = new Set<string>();
  for (const key of keys.values()) {
    const plays = await player.each(sight.games, ({ seed }) =>
      player.play([...sight.opening, key], seed),
    );
    const turns = plays.map((play) => wordsIn(sight.reader.read(lastTurnOf(play)).text));
    for (const word of new Set(turns.flat()))
      if (countWhere(turns, (words) => words.includes(word)) > USUAL_SHARE * turns.length)
        usual.add(word);
  }
  return usual;
}
