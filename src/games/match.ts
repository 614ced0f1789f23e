import type { Game, Reply } from './game.ts';
import { seeded } from './kit/random.ts';

/** A game with its options applied, ready to be played any number of times. */
export interface Setup {
  readonly game: Game;
  readonly opening: Reply;
  /** The options that give this same game again, the seed included. */
  readonly args: readonly string[];
  readonly seed: number | undefined;
}

/** The game with no options. Only one that draws needs the seed. */
export function plainSetup(game: Game, seed: number | undefined): Setup {
  const args = seed === undefined ? [] : ['--seed', `${seed}`];
  return { game, opening: game.open({}, () => seeded(seed ?? 1)), args, seed };
}

export interface Turn {
  readonly stateBefore: unknown;
  readonly entry: string;
  readonly reply: Reply;
}

/** A game in progress: the one place where lines of input become turns. */
export class Match {
  readonly game: Game;
  latest: Reply;

  constructor({ game, opening }: Setup) {
    this.game = game;
    this.latest = opening;
  }

  get isOver(): boolean {
    return this.latest.ending !== undefined;
  }

  /** Plays the line's entries as they are asked for, and drops those after the game's end. */
  *play(line: string): Generator<Turn> {
    for (let unread = line; unread !== ''; ) {
      const { entries, rest } = this.game.scan(this.latest.state, unread);
      for (const entry of entries) {
        if (this.isOver) return;
        const stateBefore = this.latest.state;
        this.latest = this.game.answer(stateBefore, entry);
        yield { stateBefore, entry, reply: this.latest };
      }
      unread = rest;
    }
  }
}

export function textOf(reply: Reply): string {
  return reply.news + reply.prompt;
}
