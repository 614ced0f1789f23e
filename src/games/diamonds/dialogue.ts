import type { OptionValues } from '../../common/options.ts';
import type { Reply } from '../game.ts';
import type { Course } from '../kit/course.ts';
import { type Cell, type Direction, directionOfKey, shifted } from '../kit/grid.ts';
import { GridStyle, type Mark } from '../kit/grid-style.ts';
import { drawing, type Random } from '../kit/random.ts';
import { Wording } from '../kit/wording.ts';
import { deal } from './deal.ts';
import { chosenField } from './options.ts';
import { distance, type Hunt, move, type Outcome, startHunt, type Terms } from './rules.ts';

export interface State {
  readonly hunt: Hunt;
  readonly reveal: boolean;
  /** The guard who was met in the step that led here. */
  readonly met?: Cell;
}

/** The game in one course's numbers and words. */
export class Dialogue {
  readonly style: GridStyle;
  readonly words: Wording;
  readonly symbols: Readonly<Record<'hunter' | 'diamond' | 'guard', string>>;
  readonly tellDistance: ReturnType<Wording['template']>;
  private readonly terms: Terms;
  private readonly betweenDistances: string;
  private readonly prompt: string;

  constructor(course: Course, terms: Terms) {
    const { hunter = '', diamond = '', guard = '' } = course.wording;
    this.terms = terms;
    this.style = new GridStyle(course, terms.size, ['hunter', 'diamond', 'guard']);
    this.words = new Wording(course, {
      ...terms.size,
      diamonds: terms.diamonds,
      lives: terms.lives,
    });
    this.symbols = { hunter, diamond, guard };
    this.tellDistance = this.words.template('distance');
    this.betweenDistances = course.wording['between-distances'] ?? '';
    this.prompt = this.words.prompt('prompt');
  }

  open(options: OptionValues, random: () => Random): Reply<State> {
    const { terms } = this;
    const field = chosenField(options, terms) ?? drawing(random(), (rand) => deal(terms, rand))[0];
    return this.ask(
      { hunt: startHunt(terms, field), reveal: options.reveal === true },
      this.words.line('opening'),
    );
  }

  answer({ hunt, reveal }: State, entry: string): Reply<State> {
    const direction = directionOfKey(entry);
    if (!direction) {
      const unreadable = 'is not a move: use w, a, s, d, an arrow key, or up, down, left, right';
      return { ...this.ask({ hunt, reveal }, this.words.line('invalid')), unreadable };
    }

    const outcome = move(hunt, direction);
    const met = outcome.kind === 'caught' ? shifted(hunt.hunter, direction.offset) : undefined;
    const state = { hunt: outcome.hunt, reveal, met };
    const news = this.newsOf(outcome, direction);
    return outcome.kind === 'won' || outcome.kind === 'lost'
      ? { state, news, prompt: '', move: direction.name, ending: outcome.kind }
      : { ...this.ask(state, news), move: direction.name };
  }

  drawField({ field, uncollected, hunter }: Hunt, reveal: boolean): string {
    const { symbols } = this;
    const hidden = reveal
      ? [
          ...uncollected.map(({ cell }): Mark => [cell, symbols.diamond]),
          ...field.map(({ guard }): Mark => [guard, symbols.guard]),
        ]
      : [];
    return this.style.draw([...hidden, [hunter, symbols.hunter]]);
  }

  private ask(state: State, news: string): Reply<State> {
    const { hunt, reveal } = state;
    const distances = hunt.uncollected.map(({ number, cell }) =>
      this.tellDistance({ number, distance: distance(hunt.hunter, cell) }),
    );
    return {
      state,
      news,
      prompt: `${this.drawField(hunt, reveal)}${distances.join(this.betweenDistances)}\n${this.prompt}`,
    };
  }

  private newsOf(outcome: Outcome, direction: Direction): string {
    const { words } = this;
    switch (outcome.kind) {
      case 'stepped':
        return '';
      case 'blocked':
        return words.line('blocked', { direction: words.text(direction.name) });
      case 'found':
      case 'won': {
        const found = words.line('found', {
          number: outcome.diamond.number,
          left: outcome.hunt.uncollected.length,
        });
        return outcome.kind === 'won' ? found + words.line('won') : found;
      }
      case 'caught':
        return words.line('caught', { lives: outcome.hunt.lives });
      case 'lost':
        return words.line('lost');
    }
  }
}
