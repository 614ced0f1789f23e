// The entry of the small bundle, which holds only what a piped game needs.
import { DEFAULT_GAME, GAMES } from '../games/index.ts';
import { parseArguments } from './arguments.ts';
import { playOptionsOf, playPlain } from './play-piped.ts';
import { run } from './run.ts';
import { randomSeed, setUp } from './setup.ts';
import { isTerminal } from './streams.ts';

/** Plays if that is all that the words ask for, and says whether it is. */
export function playIfPiped(words: readonly string[]): boolean {
  const [first = '-', ...rest] = words;
  const game = first.startsWith('-') ? DEFAULT_GAME : GAMES.find(({ name }) => name === first);
  const needsMore = words.some((word) => /^(-h|--(help|version|course|record))/.test(word));
  if (!game || needsMore || (isTerminal(0) && isTerminal(1))) return false;
  run(() => {
    const args = parseArguments(first.startsWith('-') ? words : rest, playOptionsOf(game));
    return playPlain(setUp(game, args, randomSeed), args);
  });
  return true;
}
