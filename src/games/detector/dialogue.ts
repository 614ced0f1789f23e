import type Big from 'big.js';
import type { OptionValues } from '../../common/options.ts';
import { asLines } from '../../common/text.ts';
import type { Reply, Scan } from '../game.ts';
import type { Rand } from '../random.ts';
import { MAX_NUMBER_LENGTH, parseDecimal } from './decimal.ts';
import { type Point, type Rectangle, sizeOf } from './geometry.ts';
import { messages } from './messages.ts';
import { chosenChase } from './options.ts';
import { type Chase, isLost, type Outcome, shoot } from './rules.ts';

export interface State {
  readonly chase: Chase;
  /** The first half of a move whose y is still to come. */
  readonly x?: Big;
  /** The move that led to this state. */
  readonly shot?: Shot;
}

export interface Shot {
  readonly centre: Point;
  readonly area: Rectangle;
  readonly kind: Outcome['kind'];
}

export function open(options: OptionValues, rand: Rand): Reply<State> {
  const chase = chosenChase(options, rand);
  const opening = messages.opening(sizeOf(chase.board), sizeOf(chase.region), chase.detector);
  return ask({ chase }, asLines(opening));
}

export function scan(_state: State, line: string): Scan {
  return { entries: (line.match(/[^\s;]+/g) ?? []).filter((word) => word !== ','), rest: '' };
}

export function answer({ chase, x }: State, entry: string): Reply<State> {
  const number = parseDecimal(entry.replace(/,$/, ''));
  if (!number) {
    return { ...ask({ chase, x }, asLines(messages.notANumber)), unreadable: whyNoNumber(entry) };
  }
  return x ? answerMove(chase, { x, y: number }) : ask({ chase, x: number }, '');
}

function answerMove(before: Chase, centre: Point): Reply<State> {
  const outcome = shoot(before, centre);
  const shot = { centre, area: outcome.area, kind: outcome.kind };
  const state = { chase: outcome.chase, shot };
  const news = asLines(newsOf(outcome));
  const move = `${centre.x}, ${centre.y}`;
  if (outcome.kind === 'full-hit') return { state, news, prompt: '', move, ending: 'won' };
  if (isLost(outcome.chase)) {
    return { state, news: news + asLines(messages.lost), prompt: '', move, ending: 'lost' };
  }
  return { ...ask(state, news), move };
}

function newsOf({ kind, chase }: Outcome): string {
  switch (kind) {
    case 'invalid':
      return messages.invalid(chase.attempts);
    case 'miss':
      return messages.miss(chase.attempts);
    case 'partial-hit':
      return messages.partialHit(sizeOf(chase.region), chase.detector, chase.attempts);
    case 'full-hit':
      return messages.won;
  }
}

function ask(state: State, news: string): Reply<State> {
  return { state, news, prompt: asLines(messages.ask(state.x ? 'y' : 'x')) };
}

function whyNoNumber(word: string): string {
  if (word.length > MAX_NUMBER_LENGTH) {
    return `is not a number: a number has at most ${MAX_NUMBER_LENGTH} characters`;
  }
  return /\d,\d/.test(word)
    ? 'could be one number or two: write a decimal point, or a space after the comma'
    : 'is not a number';
}
