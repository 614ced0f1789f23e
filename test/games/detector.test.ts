import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDecimal } from '../../src/games/detector/decimal.ts';
import { Match } from '../../src/games/match.ts';
import { anySeed, piped, setupOf } from '../support/games.ts';

const bounds = ({ x, y }) => [x.low, x.high, y.low, y.high].map(Number);

test('the region starts on the board, never grows and never vanishes', () => {
  const tenths = fc.array(fc.nat(400), { maxLength: 60, size: 'max' });
  fc.assert(
    fc.property(anySeed, tenths, (seed, numbers) => {
      const match = new Match(
        setupOf(['detector', '--board', '40x40', '--at', 'random', '--seed', seed]),
      );
      let before = [0, 40, 0, 40];
      for (const { reply } of match.play(numbers.map((number) => number / 10).join(' '))) {
        const [left, right, bottom, top] = bounds(reply.state.chase.region);
        expect(before[0] <= left && left < right && right <= before[1]).toBe(true);
        expect(before[2] <= bottom && bottom < top && top <= before[3]).toBe(true);
        before = [left, right, bottom, top];
      }
    }),
  );
});

test('--at random draws the least x, then the least y, over the whole room', () => {
  const args = ['detector', '--at', 'random', '--region', '15.5x20', '--seed', '1'];
  const [x, y] = [1804289383 % 185, 846930886 % 281];
  expect(bounds(setupOf(args).opening.state.chase.region)).toEqual([x, x + 15.5, y, y + 20]);
});

test('halving stays exact, with no exponent, for a thousand attempts', () => {
  const { stdout } = piped(['detector', '--attempts', '1000'], '92.5 111\n'.repeat(1000));
  const digits = (20n * 5n ** 1000n).toString().padStart(1000, '0').replace(/0+$/, '');
  expect(stdout).toContain(`[0.${digits} x 0.${digits}] attempts remaining: 0\n`);
});

test.for([
  ['+5.', '5'],
  ['-.50', '-0.5'],
  ['5E-1', '0.5'],
  ['1.e002', '100'],
  ['1'.repeat(64), '1'.repeat(64)],
])('%s is the number %s', ([word, number]) => {
  expect(parseDecimal(word).toFixed()).toBe(number);
});

test.for(['', '.', '+', '+-1', '1e', '1e1000', '0x10', 'Infinity', '1.2.3', '５', '1'.repeat(65)])(
  '%j is no number',
  (word) => expect(parseDecimal(word)).toBeUndefined(),
);
