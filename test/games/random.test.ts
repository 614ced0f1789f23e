import { execa } from 'execa';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRand } from '../../src/games/kit/random.ts';
import { compiled, needsCompiler, needsGlibc } from '../support/c.ts';
import { anySeed } from '../support/games.ts';

const draws = (seed, count) => Array.from({ length: count }, seededRand(Number(seed)));

test("seeds 0 and 1 give the GNU C library's well-known first draws", () => {
  expect(draws(1, 3)).toEqual([1804289383, 846930886, 1681692777]);
  expect(draws(0, 3)).toEqual(draws(1, 3));
});

test('draws equal the real rand() over the whole range of seeds', async (context) => {
  needsCompiler(context);
  needsGlibc(context);
  const program = await compiled(`
    #include <stdio.h>
    #include <stdlib.h>
    int main(void) {
      unsigned seed;
      while (scanf("%u", &seed) == 1) {
        srand(seed);
        for (int i = 0; i < 100; i++) printf("%d\\n", rand());
      }
    }`);
  const edges = [0, 1, 127773, 2 ** 31 - 1, 2 ** 31, 2 ** 31 + 1, 2 ** 32 - 2, 2 ** 32 - 1];
  const seeds = [...edges, ...fc.sample(anySeed, 300)];
  const { stdout } = await execa(program, { input: seeds.join('\n') });
  expect(seeds.flatMap((seed) => draws(seed, 100))).toEqual(stdout.split('\n').map(Number));
});
