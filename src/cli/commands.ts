import type { Game } from '../games/game.ts';
import { GAMES } from '../games/index.ts';
import type { Command } from './command.ts';
import { play } from './play.ts';
import { optionsOf } from './setup.ts';

function playCommand(game: Game): Command {
  const { name, summary, examples } = game;
  return {
    name,
    summary,
    examples,
    usage: ['[options]'],
    options: optionsOf(game),
    run: (args) => play(game, args),
  };
}

export const COMMANDS: readonly Command[] = GAMES.map(playCommand);
