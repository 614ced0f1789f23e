import { type Arguments, parseArguments, refuseStrays } from '../common/arguments.ts';
import { type Option, textOption, wholeNumberOption, wordsOf } from '../common/options.ts';
import { UserError } from '../common/user-error.ts';
import type { Game } from './game.ts';
import { MAX_SEED, type Random, seeded } from './kit/random.ts';
import type { Setup } from './match.ts';

const SEED: Option = {
  name: 'seed',
  value: 'N',
  help: `draw as C's srand(N) and rand() do: 0 to ${MAX_SEED}`,
};
const PLAIN: Option = { name: 'plain', help: 'print the plain dialogue, also on a terminal' };

/** The options that a case may hold too. */
export function optionsOf(game: Game): Option[] {
  return [...game.options, SEED, PLAIN];
}

/** Opens the game that the arguments describe. `pickSeed` is asked only if it draws without one. */
export function setUp(game: Game, args: Arguments, pickSeed: () => number): Setup {
  refuseStrays(args, 0, "the game's name comes first, then only its options");
  const typedSeed = textOption(args.options, 'seed');
  let seed = typedSeed ? wholeNumberOption('--seed', typedSeed, 0, MAX_SEED) : undefined;
  const opening = game.open(args.options, (): Random => {
    seed ??= pickSeed();
    return seeded(seed);
  });

  const given = game.options.flatMap(({ name }) => {
    const value = args.options[name];
    return value === undefined ? [] : [`--${name}`, ...(value === true ? [] : wordsOf(value))];
  });
  return {
    game,
    opening,
    seed,
    args: seed === undefined ? given : [...given, '--seed', `${seed}`],
  };
}

/** Opens games from the options of cases, which must leave nothing to chance. */
export function caseOpener(game: Game): (words: readonly string[]) => Setup {
  const opened = new Map<string, Setup>();
  return (words) => {
    const key = JSON.stringify(words);
    const setup =
      opened.get(key) ??
      setUp(game, parseArguments(words, optionsOf(game)), () => {
        throw new UserError('this game draws at random, so the case needs a --seed');
      });
    opened.set(key, setup);
    return setup;
  };
}
