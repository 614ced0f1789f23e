import type { Option, OptionValues } from '../common/options.ts';
import type { Rand } from './random.ts';
import type { View } from './view.ts';

/** All that a driver may ask of a game. No method touches a stream or changes a state. */
export interface Game<State = unknown> {
  readonly name: string;
  readonly summary: string;
  readonly examples: readonly string[];
  readonly options: readonly Option[];
  /** The player's symbol, in a game that prints a grid. */
  readonly piece?: string;
  /** The assignment's rules in order, each with its points. */
  readonly points?: Readonly<Record<string, number>>;
  /** Checks the options and starts a game. A bad option throws a `UserError`. */
  open(options: OptionValues, rand: Rand): Reply<State>;
  scan(state: State, line: string): Scan;
  answer(state: State, entry: string): Reply<State>;
  /** Whether a live player's key acts at once here, or a line is typed. */
  inputMode(state: State): 'keys' | 'line';
  /** A best win from a game that is not over. */
  solve(state: State): Solution;
  /** `earlier` holds the states that led here, oldest first. `reveal` shows what is hidden. */
  view(state: State, earlier: readonly State[], reveal: boolean): View;
  /** What the transcript does not show, in a few lines for a report. */
  secrets?(state: State): string[];
  /** The cases that `grade` uses, the most basic first. */
  cases(): Promise<readonly CaseDraft[]>;
}

/** The entries at the front of a line. `rest` is scanned by the state that they lead to. */
export interface Scan {
  readonly entries: readonly string[];
  readonly rest: string;
}

/** A game's opening or its answer to an entry. `news` and `prompt`, in ASCII, are the transcript. */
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
}
