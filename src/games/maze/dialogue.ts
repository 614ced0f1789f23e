import type { Reply } from '../game.ts';
import type { Course } from '../kit/course.ts';
import { type Cell, DIRECTIONS, directionOfKey, isInside } from '../kit/grid.ts';
import { Wording } from '../kit/wording.ts';
import { Picture } from './picture.ts';
import { buildMaze, canBeWon, EXITS, type Maze, move } from './rules.ts';
import type { Terms } from './settings.ts';

export type State =
  | { readonly awaits: 'row' }
  | { readonly awaits: 'column'; readonly row: number }
  | { readonly awaits: 'exit'; readonly treasure: Cell }
  | Walk;

interface Walk {
  readonly awaits: 'key';
  readonly maze: Maze;
  readonly player: Cell;
}

/** The game in one course's numbers and words. */
export class Dialogue {
  readonly terms: Terms;
  readonly words: Wording;
  readonly picture: Picture;
  private readonly prompt: string;
  private readonly refusals: ReadonlyMap<unknown, string>;

  constructor(course: Course, terms: Terms) {
    const { rows, columns } = terms.size;
    const words = new Wording(course, {
      rows,
      columns,
      'last-row': rows - 1,
      'last-column': columns - 1,
    });
    this.terms = terms;
    this.words = words;
    this.picture = new Picture(course, terms);
    this.prompt = words.prompt('prompt');
    this.refusals = new Map(
      DIRECTIONS.map((way) => [way, words.line('blocked', { direction: words.text(way.name) })]),
    );
  }

  askTreasure(news = ''): Reply<State> {
    return { state: { awaits: 'row' }, news, prompt: this.words.prompt('ask-treasure') };
  }

  answer(state: State, entry: string): Reply<State> {
    if (state.awaits === 'key') return this.answerKey(state, entry);
    if (/^[+-]?\d+$/.test(entry)) return this.answerNumber(state, Number(entry));
    // NaN is in no range, so a word gets the same complaint as a number out of range.
    return { ...this.answerNumber(state, Number.NaN), unreadable: 'is not a whole number' };
  }

  private answerNumber(state: Exclude<State, Walk>, number: number): Reply<State> {
    const { size } = this.terms;
    if (state.awaits === 'row')
      return { state: { awaits: 'column', row: number }, news: '', prompt: '' };
    if (state.awaits === 'column') {
      const treasure = { row: state.row, column: number };
      return isInside(size, treasure)
        ? this.askExit(treasure)
        : this.askTreasure(this.words.line('bad-treasure'));
    }
    const exit = EXITS[number];
    if (!exit) return this.askExit(state.treasure, this.words.line('bad-exit'));
    const maze = buildMaze(size, state.treasure, exit);
    return canBeWon(maze)
      ? this.askKey(maze, maze.start, '')
      : this.askExit(state.treasure, this.words.line('no-path'));
  }

  private answerKey({ maze, player: before }: Walk, key: string): Reply<State> {
    const direction = directionOfKey(key);
    if (!direction)
      return {
        ...this.askKey(maze, before, ''),
        unreadable: 'is not a move: use w, a, s or d, in lower case',
      };
    const { kind, player } = move(maze, before, direction);
    if (kind !== 'won')
      return this.askKey(
        maze,
        player,
        kind === 'blocked' ? (this.refusals.get(direction) ?? '') : '',
        direction.name,
      );
    return {
      state: { awaits: 'key', maze, player },
      news: this.words.line('won'),
      prompt: '',
      move: direction.name,
      ending: 'won',
    };
  }

  private askExit(treasure: Cell, news = ''): Reply<State> {
    return { state: { awaits: 'exit', treasure }, news, prompt: this.words.prompt('ask-exit') };
  }

  private askKey(maze: Maze, player: Cell, news: string, move?: string): Reply<State> {
    return {
      state: { awaits: 'key', maze, player },
      news,
      prompt: this.picture.of(maze, player) + this.prompt,
      move,
    };
  }
}
