import fc from 'fast-check';
import { parseArguments } from '../../src/common/arguments.ts';
import { playPiped } from '../../src/console/pipe-loop.ts';
import { GAMES } from '../../src/games/index.ts';
import { Match } from '../../src/games/match.ts';
import { optionsOf, setUp } from '../../src/games/setup.ts';

fc.configureGlobal({ seed: 2024 });

export const anySeed = fc.integer({ min: 0, max: 2 ** 32 - 1 }).map(String);
export const anyKeys = (keys = 'wasd') =>
  fc.array(fc.constantFrom(...keys), { maxLength: 200, size: 'max' });

export function gameNamed(name) {
  return GAMES.find((game) => game.name === name);
}

/** Takes the words that follow `hunter` on a command line. */
export function setupOf([name, ...args]) {
  const game = gameNamed(name);
  return setUp(game, parseArguments(args, optionsOf(game)), () => 1);
}

/** Plays the pipe loop in this process. Each of `reads` arrives by itself. */
export function piped(args, ...reads) {
  const result = { stdout: '', remarks: [] };
  result.end = playPiped(new Match(setupOf(args)), {
    input: reads.map((read) => Buffer.from(read).toString('latin1')),
    write: (text) => {
      result.stdout += text;
      return true;
    },
    remark: (line) => result.remarks.push(line),
  });
  return result;
}
