// The entry of the small bundle, which holds only what a piped game needs.

import { parseArguments } from '../common/arguments.ts';
import { DEFAULT_GAME, GAMES } from '../games/index.ts';
import { setUp } from '../games/setup.ts';
import { playOptionsOf, playPlain, randomSeed } from './play-piped.ts';
import { run } from './run.ts';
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
