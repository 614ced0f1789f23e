/** Gives the next draw, from 0 to 2^31 - 1. */
export type Rand = () => number;

/** The generator as a value. A game that draws during play keeps one in its state. */
export interface Random {
  readonly words: readonly number[];
  readonly drawn: number;
}

export const MAX_SEED = 2 ** 32 - 1;

const MODULUS = 2 ** 31 - 1;
const LONG_LAG = 31;
const SHORT_LAG = 3;
const WARM_UP_DRAWS = 310;

/**
 * The GNU C library's `srand(seed)` and `rand()`: each word is the sum of those 3 and 31 places
 * before it, and a draw is a word without its lowest bit.
 */
export function seeded(seed: number): Random {
  // The library reads the seed as a signed word, so the upper half of the seeds start negative.
  const words = [seed === 0 ? 1 : seed | 0];
  while (words.length < LONG_LAG)
    words.push((((16807 * (words.at(-1) as number)) % MODULUS) + MODULUS) % MODULUS);
  const [, warm] = drawing({ words, drawn: 0 }, (rand) => {
    for (let count = 0; count < WARM_UP_DRAWS; count++) rand();
  });
  return warm;
}

/** Lends `use` the draws, and gives its result with the generator as that leaves it. */
export function drawing<Result>(random: Random, use: (rand: Rand) => Result): [Result, Random] {
  const words = Uint32Array.from(random.words);
  let { drawn } = random;
  const result = use(() => {
    const sum =
      (words[drawn % LONG_LAG] as number) + (words[(drawn + SHORT_LAG) % LONG_LAG] as number);
    words[(drawn++ + SHORT_LAG) % LONG_LAG] = sum;
    return sum >>> 1;
  });
  return [result, { words: Array.from(words), drawn }];
}

/** The draws of a seed, for a use that keeps no state. */
export function seededRand(seed: number): Rand {
  return drawing(seeded(seed), (rand) => rand)[0];
}
