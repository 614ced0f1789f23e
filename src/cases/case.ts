import { UserError } from '../common/user-error.ts';
import type { Reply } from '../games/game.ts';
import { Match, type Setup, textOf } from '../games/match.ts';

/** The most that a case's file, or its transcript, may hold. */
export const MAX_CASE_MIB = 16;

export interface Case {
  readonly name: string;
  readonly rule: string | undefined;
  /** The options as the case gives them. */
  readonly args: readonly string[];
  readonly setup: Setup;
  readonly lines: readonly string[];
  /** How many of the lines try the rule. The rest only finish the game. */
  readonly ownLines: number;
  /** What the game itself prints. A case's own `.out` may expect something else. */
  readonly transcript: string;
  readonly expected: string;
  /** Whether the script plays to a win or a loss. */
  readonly endsGame: boolean;
}

/** Opens a game from a case's options. */
export type OpenGame = (args: readonly string[]) => Setup;

/** A reply, with the entry that caused it. The opening has none. */
export interface Step {
  readonly reply: Reply;
  readonly cause?: {
    readonly lineNumber: number;
    readonly line: string;
    readonly entry: string;
    /** Which of the line's entries it is, counted from 1. */
    readonly entryNumber: number;
    readonly stateBefore: unknown;
  };
}

export function* replay(setup: Setup, lines: readonly string[]): Generator<Step> {
  const match = new Match(setup);
  yield { reply: setup.opening };
  for (const [index, line] of lines.entries()) {
    let entryNumber = 0;
    for (const { stateBefore, entry, reply } of match.play(line)) {
      entryNumber++;
      yield { reply, cause: { lineNumber: index + 1, line, entry, entryNumber, stateBefore } };
    }
  }
}

/** What the game itself prints for the script, and its last reply. */
export function playScript(
  setup: Setup,
  lines: readonly string[],
): { transcript: string; last: Reply } {
  const pieces: string[] = [];
  let length = 0;
  let last = setup.opening;
  for (const { reply } of replay(setup, lines)) {
    last = reply;
    const text = textOf(reply);
    pieces.push(text);
    length += text.length;
    if (length > MAX_CASE_MIB * 2 ** 20) {
      throw new UserError(`its transcript is over the limit of ${MAX_CASE_MIB} MiB`);
    }
  }
  return { transcript: pieces.join(''), last };
}
