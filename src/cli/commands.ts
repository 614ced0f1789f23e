import type { Option } from '../common/options.ts';
import type { Game } from '../games/game.ts';
import { GAMES } from '../games/index.ts';
import { parseArguments } from './arguments.ts';
import { chooseGame } from './choose.ts';
import type { Command } from './command.ts';
import { play } from './play.ts';
import { optionsOf } from './setup.ts';
import { solve } from './solve.ts';

const RECORD: Option = {
  name: 'record',
  value: 'NAME',
  help: 'save the game as NAME.in, NAME.args and NAME.out',
};

function playCommand(game: Game): Command {
  const { name, summary, examples } = game;
  const options = [...optionsOf(game), RECORD];
  const run: Command['run'] = (words) => play(game, parseArguments(words, options));
  return { name, summary, examples, usage: ['[options]'], options, run };
}

const solveCommand: Command = {
  name: 'solve',
  summary: 'finish a script with the fewest moves that win',
  examples: [
    'hunter solve diamonds --seed 7 < /dev/null | hunter diamonds --seed 7',
    'echo 5 5 0 | hunter solve maze > shortest.in',
  ],
  usage: ["GAME [the game's options]"],
  details: [
    'Prints the script on standard input (none, on a terminal), then the moves.',
    'Where no win is left, it prints nothing and exits with status 1.',
  ],
  options: [],
  run: async ([name, ...words]) => {
    const game = chooseGame(name);
    return solve(game, parseArguments(words, optionsOf(game)));
  },
};

export const COMMANDS: readonly Command[] = [...GAMES.map(playCommand), solveCommand];
