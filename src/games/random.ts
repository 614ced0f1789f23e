/** Gives the next draw, from 0 to 2^31 - 1. */
export type Rand = () => number;

export const MAX_SEED = 2 ** 32 - 1;

const MODULUS = 2 ** 31 - 1;
const LONG_LAG = 31;
const SHORT_LAG = 3;
const WARM_UP_DRAWS = 310;

/**
 * The GNU C library's `srand(seed)` and `rand()`: each word is the sum of those 3 and 31 places
 * before it, and a draw is a word without its lowest bit.
 */
export function seededRand(seed: number): Rand {
  const words = new Uint32Array(LONG_LAG);
  // The library reads the seed as a signed word, so the upper half of the seeds start negative.
  let word = seed === 0 ? 1 : seed | 0;
  for (let index = 0; index < LONG_LAG; index++) {
    words[index] = word;
    word = (((16807 * word) % MODULUS) + MODULUS) % MODULUS;
  }

  const wordAt = (index: number): number => words[index % LONG_LAG] as number;
  let drawn = 0;
  const rand: Rand = () => {
    const sum = wordAt(drawn) + wordAt(drawn + SHORT_LAG);
    words[(drawn + SHORT_LAG) % LONG_LAG] = sum;
    drawn++;
    return sum >>> 1;
  };
  while (drawn < WARM_UP_DRAWS) rand();
  return rand;
}
