import type { Option, OptionValues } from '../common/options.ts';
import type { Course, Settings } from './kit/course.ts';
import type { Random } from './kit/random.ts';
import type { View } from './kit/view.ts';

/** A game under one course. `defineGame` makes it. */
export interface Game<State = unknown> extends Mechanics<State> {
  readonly name: string;
  readonly summary: string;
  readonly examples: readonly string[];
  /** What a course may set, and what this one has. */
  readonly settings: Settings;
  readonly course: Course;
  under(course: Course): Game<State>;
}

/** All that a driver may ask of a game. No method touches a stream or changes a state. */
export interface Mechanics<State> {
  readonly options: readonly Option[];
  /** Starts a game. A bad option throws a `UserError`. Only a game that draws asks for `random`. */
  open(options: OptionValues, random: () => Random): Reply<State>;
  scan(state: State, line: string): Scan;
  answer(state: State, entry: string): Reply<State>;
  keys(state: State): Keys;
  /** A best win from a game that is not over. */
  solve(state: State): Solution;
  /** `earlier` holds the states that led here, oldest first. `reveal` shows what is hidden. */
  view(state: State, earlier: readonly State[], reveal: boolean): View;
  /** What the transcript does not show, in a few lines for a report. */
  secrets?(state: State): string[];
  /** In a game that prints a grid. */
  board?(): BoardFormat;
  /** The cases that `grade` uses, the most basic first. */
  cases(): Promise<readonly CaseDraft[]>;
}

/** How a live player makes an entry. */
export interface Keys {
  /** Whether a key acts at once, or a line is typed. */
  readonly mode: 'keys' | 'line';
  /** The letters that the game needs, which the live screen then does not take for itself. */
  readonly letters: string | 'any';
  /** The entries of keys such as `up`. */
  readonly named?: Readonly<Record<string, string>>;
  readonly help?: string;
}

/** What a report needs to know of a game's grid. */
export interface BoardFormat {
  isRow(line: string): boolean;
  /** The line with no pieces on it. */
  emptied(line: string): string;
  /** What is wrong with a grid that first differs in that row, if that can be put in words. */
  explain(expected: readonly string[], actual: readonly string[], row: number): string | undefined;
}

/** The entries at the front of a line. `rest` is scanned by the state that they lead to. */
export interface Scan {
  readonly entries: readonly string[];
  readonly rest: string;
}

/** A game's opening or its answer to an entry. `news` and `prompt` are the transcript. */
export interface Reply<State = unknown> {
  readonly state: State;
  /** The lines that tell what just happened. */
  readonly news: string;
  /** The lines that ask for the next entry, any grid included. */
  readonly prompt: string;
  /** The move that this entry completed, in words. */
  readonly move?: string;
  readonly ending?: 'won' | 'lost';
  /** Why the entry could not be read, as the end of a sentence about it: "is not a number". */
  readonly unreadable?: string;
}

export type Solution =
  | { readonly kind: 'win'; readonly moves: readonly Move[] }
  | { readonly kind: 'no-win' | 'not-set-up'; readonly reason: string };

export interface Move {
  /** What to type. */
  readonly entries: readonly string[];
  /** The same in words, for a hint. */
  readonly advice: string;
}

/** A built-in case. If its lines do not end the game, the solver adds a best win. */
export interface CaseDraft {
  readonly name: string;
  readonly rule: string;
  readonly args: readonly string[];
  readonly lines: readonly string[];
  /** How many of them try the rule, if the rest only finish the game. */
  readonly ownLines?: number;
}
