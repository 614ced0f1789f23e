import type { OptionValues } from '../../common/options.ts';
import { asLines } from '../../common/text.ts';
import type { Reply } from '../game.ts';
import { type Direction, directionOfKey, emptyGrid, marked, markedAll } from '../grid.ts';
import type { Rand } from '../random.ts';
import { deal } from './deal.ts';
import { messages } from './messages.ts';
import { chosenField } from './options.ts';
import { distance, FIELD_SIZE, type Hunt, move, type Outcome, startHunt } from './rules.ts';

export interface State {
  readonly hunt: Hunt;
  readonly reveal: boolean;
}

export function open(options: OptionValues, rand: Rand): Reply<State> {
  const hunt = startHunt(chosenField(options) ?? deal(rand));
  const state = { hunt, reveal: options.reveal === true };
  return { state, news: asLines(messages.opening), prompt: promptFor(state) };
}

export function answer(before: State, entry: string): Reply<State> {
  const direction = directionOfKey(entry);
  if (!direction) {
    const unreadable = 'is not a move: use w, a, s, d, an arrow key, or up, down, left, right';
    return {
      state: before,
      news: asLines(messages.invalid),
      prompt: promptFor(before),
      unreadable,
    };
  }

  const outcome = move(before.hunt, direction);
  const state = { ...before, hunt: outcome.hunt };
  const news = newsOf(outcome, direction);
  return outcome.kind === 'won' || outcome.kind === 'lost'
    ? { state, news, prompt: '', move: direction.name, ending: outcome.kind }
    : { state, news, prompt: promptFor(state), move: direction.name };
}

function newsOf(outcome: Outcome, direction: Direction): string {
  switch (outcome.kind) {
    case 'stepped':
      return '';
    case 'blocked':
      return asLines(messages.blocked(direction.name));
    case 'found':
      return asLines(messages.found(outcome.diamond.number, outcome.hunt.uncollected.length));
    case 'won':
      return asLines(messages.found(outcome.diamond.number, 0), messages.won);
    case 'caught':
      return asLines(messages.caught(outcome.hunt.lives));
    case 'lost':
      return asLines(messages.lost);
  }
}

function promptFor({ hunt, reveal }: State): string {
  const distances = hunt.uncollected.map(({ number, cell }) =>
    messages.distance(number, distance(hunt.hunter, cell)),
  );
  return drawField(hunt, reveal) + asLines(distances.join(', '), messages.prompt);
}

export function drawField({ field, uncollected, hunter }: Hunt, reveal: boolean): string {
  let grid = emptyGrid(FIELD_SIZE);
  if (reveal) {
    const diamonds = uncollected.map(({ cell }) => cell);
    const guards = field.map(({ guard }) => guard);
    grid = markedAll(markedAll(grid, FIELD_SIZE, diamonds, 'E'), FIELD_SIZE, guards, 'M');
  }
  return marked(grid, FIELD_SIZE, hunter, 'H');
}
