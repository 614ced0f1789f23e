import type Big from 'big.js';
import type { OptionValues } from '../../common/options.ts';
import type { Reply, Scan } from '../game.ts';
import type { Course } from '../kit/course.ts';
import type { Random } from '../kit/random.ts';
import type { Wording } from '../kit/wording.ts';
import { MAX_NUMBER_LENGTH, parseDecimal } from './decimal.ts';
import { type Point, type Rectangle, sizeOf } from './geometry.ts';
import { chosenChase } from './options.ts';
import { type Chase, isLost, type Outcome, shoot } from './rules.ts';

export interface State {
  readonly chase: Chase;
  /** The first half of a move whose y is still to come. */
  readonly x?: Big;
  /** In the opening state: whether the region is in the same place in every game. */
  readonly isFixed?: boolean;
  /** The move that led to this state. */
  readonly shot?: Shot;
}

export interface Shot {
  readonly centre: Point;
  readonly area: Rectangle;
  readonly kind: Outcome['kind'];
}

export function open(
  words: Wording,
  numbers: Course['numbers'],
  options: OptionValues,
  random: () => Random,
): Reply<State> {
  const chase = chosenChase(options, numbers, random);
  const isFixed = (options.at ?? numbers.at) !== 'random';
  return ask(words, { chase, isFixed }, words.line('opening', valuesOf(chase)));
}

export function scan(_state: State, line: string): Scan {
  return { entries: (line.match(/[^\s;]+/g) ?? []).filter((word) => word !== ','), rest: '' };
}

export function answer(words: Wording, { chase, x }: State, entry: string): Reply<State> {
  const number = parseDecimal(entry.replace(/,$/, ''));
  if (!number)
    return {
      ...ask(words, { chase, x }, words.line('not-a-number')),
      unreadable: whyNoNumber(entry),
    };
  return x ? answerMove(words, chase, { x, y: number }) : ask(words, { chase, x: number }, '');
}

function answerMove(words: Wording, before: Chase, centre: Point): Reply<State> {
  const { kind, area, chase } = shoot(before, centre);
  const state = { chase, shot: { centre, area, kind } };
  const values = valuesOf(chase);
  const news = words.line(kind === 'full-hit' ? 'won' : kind, values);
  const move = `${centre.x}, ${centre.y}`;
  if (kind === 'full-hit') return { state, news, prompt: '', move, ending: 'won' };
  if (isLost(chase))
    return { state, news: news + words.line('lost', values), prompt: '', move, ending: 'lost' };
  return { ...ask(words, state, news), move };
}

function valuesOf({ board, region, detector, attempts }: Chase): Record<string, string | number> {
  const sizes = Object.entries({ board: sizeOf(board), region: sizeOf(region), detector });
  const sides = sizes.flatMap(([name, { width, height }]) => [
    [`${name}-width`, width.toFixed()],
    [`${name}-height`, height.toFixed()],
  ]);
  return { ...Object.fromEntries(sides), attempts };
}

function ask(words: Wording, state: State, news: string): Reply<State> {
  return { state, news, prompt: words.prompt(state.x ? 'ask-y' : 'ask-x') };
}

function whyNoNumber(word: string): string {
  if (word.length > MAX_NUMBER_LENGTH) {
    return `is not a number: a number has at most ${MAX_NUMBER_LENGTH} characters`;
  }
  return /\d,\d/.test(word)
    ? 'could be one number or two: write a decimal point, or a space after the comma'
    : 'is not a number';
}
